// A member's Apps menu: the bot's user commands.

import { nameOf } from "./commands.js";
import { h } from "./dom.js";
import { complain, problemOf } from "./status.js";
import { act, view } from "./store.js";

/** Adds the menu to a member's row. It opens from its button, or by a right click.
 * @param {HTMLElement} row @param {Member} member */
export function withApps(row, member) {
  if (view.user_commands.length === 0) return row;
  /** @param {Definition} command */
  const item = (command) => {
    const onclick = async () => {
      menu.hidePopover();
      const details = { channel: view.channel, command: command.name, target: member.id };
      complain(problemOf(await act("user-command", details)));
    };
    return h("button", { onclick }, nameOf(command));
  };
  const items = view.user_commands.map(item);
  const menu = h("div", { class: "apps", popover: "auto" }, h("small", {}, "Apps"), items);
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    menu.style.top = `${Math.min(row.getBoundingClientRect().bottom, innerHeight - 100)}px`;
    menu.showPopover();
    items[0].focus();
  };
  const label = `Apps for ${member.name}`;
  row.addEventListener("contextmenu", open);
  row.append(h("button", { class: "apps-button", "aria-label": label, onclick: open }, "⋯"), menu);
  return row;
}
