// The list of channels, which is a drawer on narrow screens, and the list of members.

import { withApps } from "./apps.js";
import { byId, h, sync, tinted } from "./dom.js";
import { icon } from "./icons.js";
import { jump } from "./links.js";
import { recall, remember } from "./memory.js";
import { avatar } from "./pictures.js";
import { channelOf, go, isLater, locale, view } from "./store.js";

const CATEGORY = 4;

const drawer = byId("drawer", HTMLButtonElement);
const channels = byId("channels", HTMLElement);

/** @param {boolean} open */
function setDrawer(open) {
  drawer.ariaExpanded = String(open);
  document.body.classList.toggle("drawer-open", open);
  if (open) channels.querySelector("a")?.focus();
}

drawer.append(icon("menu"));
drawer.addEventListener("click", () => setDrawer(drawer.ariaExpanded !== "true"));
for (const element of [byId("scrim", HTMLElement), byId("sidebar", HTMLElement)]) {
  element.addEventListener("click", () => setDrawer(false));
}
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || drawer.ariaExpanded !== "true") return;
  setDrawer(false);
  drawer.focus();
});

export function drawSidebars() {
  byId("guild-name", HTMLElement).textContent = view.guild.name;
  const open = channelOf(view.channel);
  if (open?.last_message_id) remember(`read:${view.me}:${open.id}`, open.last_message_id);

  const top = under(null).toSorted(
    (a, b) => Number(a.type === CATEGORY) - Number(b.type === CATEGORY),
  );
  const listed = top.flatMap(withDescendants).map((channel) => ({ channel, ...unread(channel) }));
  drawer.classList.toggle(
    "has-news",
    listed.some((row) => row.isUnread),
  );
  sync(
    channels,
    listed.map((row) => ({
      key: row.channel.id,
      from: [row.channel.name, row.isUnread, row.pings, view.me, view.channel],
      build: () => channelRow(row),
    })),
  );

  byId("generated", HTMLElement).hidden = !view.members.some((member) => member.generated);
  sync(
    byId("members", HTMLElement),
    view.members.map((member) => ({
      key: member.id,
      from: [member, view.me, view.user_commands, locale()],
      build: () => withApps(memberRow(member), member),
    })),
  );
}

/** Archived threads are reached from their channel instead. @param {string | null} parent */
function under(parent) {
  return view.channels.filter((channel) => {
    const isListed = !channel.thread_metadata?.archived || channel.id === view.channel;
    return isListed && (channelOf(channel.parent_id)?.id ?? null) === parent;
  });
}

/** @param {Channel} channel @returns {Channel[]} */
function withDescendants(channel) {
  return [channel, ...under(channel.id).flatMap(withDescendants)];
}

/** @param {Channel} channel */
function unread({ id, last_message_id: last, pings }) {
  const read = recall(`read:${view.me}:${id}`) ?? "0";
  return {
    isUnread: last !== null && isLater(last, read),
    pings: pings.filter((ping) => isLater(ping, read)).length,
  };
}

/** @param {{ channel: Channel, isUnread: boolean, pings: number }} row */
function channelRow({ channel, isUnread, pings }) {
  if (channel.type === CATEGORY) return h("li", { class: "category" }, channel.name);
  const anchor = jump(channel.id, undefined, [
    !channel.thread_metadata && icon("hash"),
    h("span", { class: "label" }, channel.name),
    pings > 0 && h("span", { class: "badge", "aria-hidden": "true" }, String(pings)),
  ]);
  anchor.dataset.focus = "channel";
  if (isUnread) anchor.setAttribute("aria-description", pings > 0 ? "mentions you" : "unread");
  if (channel.id === view.channel) anchor.ariaCurrent = "page";
  return h(
    "li",
    { class: `${channel.thread_metadata ? "thread" : "channel"}${isUnread ? " unread" : ""}` },
    anchor,
  );
}

/** The names of a member's coloured roles, highest first. @param {Member} member */
export function titles(member) {
  const held = view.roles.filter((role) => role.color !== 0 && member.roles.includes(role.id));
  return held.sort((a, b) => b.position - a.position).map((role) => role.name);
}

/** @param {Member} member */
function memberRow(member) {
  const name = tinted(h("span", { class: "name" }, member.name), member.color);
  const face = [
    avatar(member.name, member.bot),
    h("span", { class: "label" }, name, h("small", {}, titles(member).join(", "))),
  ];
  if (member.bot)
    return h("li", {}, h("div", { class: "person" }, face, h("span", { class: "tag" }, "APP")));
  const isMe = member.id === view.me;
  const attributes = {
    class: "person",
    "aria-label": `Play as ${member.name}`,
    "aria-pressed": String(isMe),
    "data-focus": "member",
  };
  return h(
    "li",
    {},
    h(
      "button",
      { ...attributes, onclick: () => go({ member: member.id }) },
      face,
      isMe && h("span", { class: "you" }, "you"),
    ),
  );
}
