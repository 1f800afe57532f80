import { h, tinted } from "./dom.js";
import { link } from "./links.js";
import { markdown, title } from "./markdown.js";
import { avatar } from "./pictures.js";
import { time } from "./time.js";

/** @param {Embed} embed */
export function embed({ author, fields, footer, timestamp, url, ...embed }) {
  const pictures = [embed.thumbnail, embed.image].map((it) => it && picture(it));
  const element = h(
    "div",
    { class: "embed" },
    author &&
      h(
        "div",
        { class: "embed-author" },
        author.icon_url && avatar(author.name),
        linked(author.url, [author.name]),
      ),
    embed.title && h("div", { class: "embed-title text" }, linked(url, title(embed.title))),
    embed.description && h("div", { class: "text" }, markdown(embed.description)),
    fields?.length ? h("div", { class: "embed-fields" }, fields.map(field)) : null,
    pictures,
    (footer || timestamp) &&
      h(
        "div",
        { class: "embed-footer" },
        footer?.text,
        footer && timestamp && " • ",
        timestamp && time(Date.parse(timestamp), "sent"),
      ),
  );
  return tinted(element, embed.color);
}

/** Only what was uploaded to the stand-in is loaded. @param {Picture} picture */
function picture({ url, width, height, description }) {
  const src = /^https:\/\/cdn\.discordapp\.com(\/attachments\/.+)/.exec(url)?.[1];
  if (!src) return link(url, ["Picture (not loaded)"]);
  const image = h("img", { src, width, height, alt: description ?? "Picture" });
  return h("a", { class: "embed-picture", href: src, target: "_blank" }, image);
}

/** @param {string | undefined} url @param {Child[]} label */
const linked = (url, label) => (url ? [link(url, label)] : label);

/** @param {NonNullable<Embed["fields"]>[number]} field */
function field({ name, value, inline }) {
  return h(
    "div",
    { class: inline ? "embed-field inline" : "embed-field" },
    h("div", { class: "embed-field-name text" }, title(name)),
    h("div", { class: "text" }, markdown(value)),
  );
}
