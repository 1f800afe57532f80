import { withMessageApps } from "./apps.js";
import { controls } from "./controls.js";
import { confirmDeletion } from "./dialogs.js";
import { h, tinted } from "./dom.js";
import { embed } from "./embed.js";
import { fileNode } from "./files.js";
import { icon } from "./icons.js";
import { commandMention } from "./links.js";
import { markdown } from "./markdown.js";
import { avatar } from "./pictures.js";
import { act, memberOf } from "./store.js";
import { time } from "./time.js";

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;

/** @param {Message} message */
export const isPrivate = (message) => (message.flags & EPHEMERAL) !== 0;

/**
 * @param {Message} message
 * @param {boolean} continues Whether it follows its author's last message closely, and needs no heading.
 */
export function messageNode(message, continues) {
  const { author } = message;
  const member = memberOf(author.id);
  const name = member?.name ?? author.global_name ?? author.username;
  const remove = () => act("delete-message", { message: message.id });
  const classes = [
    "message",
    continues && "continues",
    isPrivate(message) && "private",
    message.pings_me && "pinged",
  ];
  const node = h(
    "article",
    {
      id: `message-${message.id}`,
      class: classes.filter(Boolean).join(" "),
      "aria-label": `${isPrivate(message) ? "Private message" : "Message"} from ${name}`,
    },
    invocation(message),
    !continues && avatar(name, author.bot),
    h(
      "div",
      { class: "message-body" },
      !continues &&
        h(
          "header",
          {},
          tinted(h("span", { class: "name" }, name), member?.color),
          author.bot && h("span", { class: "tag" }, "APP"),
          time(Date.parse(message.timestamp), "sent"),
        ),
      content(message, name),
      message.attachments.map((file) => fileNode(file)),
      message.embeds.map(embed),
      controls(message),
      isPrivate(message) &&
        h(
          "p",
          { class: "only-you" },
          icon("eye"),
          "Only you can see this · ",
          h("button", { "data-focus": "dismiss", onclick: remove }, "Dismiss"),
        ),
    ),
    message.can_delete && !isPrivate(message) && deleteButton(remove),
  );
  return author.bot ? node : withMessageApps(node, message);
}

/** @param {Message} message @param {string} name */
function content(message, name) {
  if (message.flags & LOADING)
    return h("p", { class: "thinking" }, h("span", { class: "dots" }), `${name} is thinking…`);
  const edited = message.edited_timestamp && h("span", { class: "edited" }, " (edited)");
  return message.content && h("div", { class: "text" }, markdown(message.content), edited);
}

/** The "Olha used /game finish" line. @param {Message} message */
function invocation({ interaction_metadata: cause }) {
  if (!cause?.name) return null;
  const user = memberOf(cause.user.id);
  const name = user?.name ?? "Someone";
  return h(
    "p",
    { class: "invocation" },
    avatar(name),
    tinted(h("span", { class: "name" }, name), user?.color),
    " used ",
    // Only the commands of the Apps menus may have capitals.
    cause.name === cause.name.toLowerCase() ? commandMention(cause.name) : h("b", {}, cause.name),
  );
}

/** @param {() => Promise<Outcome>} remove */
function deleteButton(remove) {
  const onclick = () =>
    confirmDeletion("Delete message", "As on Discord, the bot is not told.", remove);
  return h(
    "button",
    {
      class: "icon-button message-delete",
      "aria-label": "Delete message",
      "data-focus": "delete",
      onclick,
    },
    icon("trash"),
  );
}
