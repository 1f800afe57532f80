// The Apps menus of members and messages: the bot's user and message commands.

import { nameOf } from "./commands.js";
import { h } from "./dom.js";
import { complain, problemOf } from "./status.js";
import { act, view } from "./store.js";

/** @param {HTMLElement} row @param {Member} member */
export const withApps = (row, member) =>
  withMenu(row, `Apps for ${member.name}`, view.user_commands, (command) =>
    act("user-command", { channel: view.channel, command, target: member.id }),
  );

/** @param {HTMLElement} row @param {Message} message */
export const withMessageApps = (row, message) =>
  withMenu(row, "Apps for this message", view.message_commands, (command) =>
    act("message-command", { command, target: message.id }),
  );

/**
 * Adds a menu to a row. It opens from its button, or by a right click.
 * @param {HTMLElement} row @param {string} label @param {Definition[]} commands
 * @param {(name: string) => Promise<Outcome>} run
 */
function withMenu(row, label, commands, run) {
  if (commands.length === 0) return row;
  /** @param {Definition} command */
  const item = (command) => {
    const onclick = async () => {
      menu.hidePopover();
      complain(problemOf(await run(command.name)));
    };
    return h("button", { onclick }, nameOf(command));
  };
  const items = commands.map(item);
  const menu = h("div", { class: "apps", popover: "auto" }, h("small", {}, "Apps"), items);
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    const { bottom, right } = button.getBoundingClientRect();
    menu.style.top = `${Math.max(0, Math.min(bottom, innerHeight - 100))}px`;
    menu.style.right = `${innerWidth - right}px`;
    menu.showPopover();
    items[0].focus();
  };
  const button = h("button", { class: "apps-button", "aria-label": label, onclick: open }, "⋯");
  row.addEventListener("contextmenu", open);
  row.append(button, menu);
  return row;
}
