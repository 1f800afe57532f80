// The buttons and menus under a message, and the demo helper beside them.

import { openForm } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { link } from "./links.js";
import { remember } from "./memory.js";
import { menu } from "./menu.js";
import { emoji } from "./pictures.js";
import { problemOf } from "./status.js";
import { act, redraw, view } from "./store.js";

const HELPERS = { fill: "Fill with ready demo players", pick: "Demo players pick nations" };

/** How the last interaction with each message went wrong. @type {Map<string, string>} */
export const problems = new Map();

/** @param {Message} message */
export function controls(message) {
  const rows = message.components.map(({ components }) =>
    h(
      "div",
      { class: "row" },
      components.map((control) => (control.type === 2 ? button : select)(message, control)),
    ),
  );
  const problem = problems.get(message.id);
  return [
    ...rows,
    problem && h("p", { class: "problem", role: "alert" }, problem),
    helper(message),
  ];
}

/** @param {Message} message @param {Control} control */
function button(message, control) {
  const face = [
    control.emoji && emoji(control.emoji),
    control.label && h("span", {}, control.label),
  ];
  if (control.url && !control.disabled) {
    const anchor = link(control.url, [...face, icon("external")]);
    anchor.className = "button style-5";
    return anchor;
  }
  const element = h(
    "button",
    {
      class: `button style-${control.style}`,
      disabled: control.disabled,
      "data-focus": control.custom_id,
      onclick: () => interact(element, message, "press", { button: control.custom_id }),
    },
    face,
  );
  return element;
}

/** @param {Message} message @param {Control} control */
function select(message, control) {
  const element = menu(control, (values) =>
    interact(element, message, "select", { menu: control.custom_id, values }),
  );
  return element;
}

/** @param {Message} message */
function helper(message) {
  const action = message.helper;
  if (!action) return null;
  const onclick = () => {
    remember(`did:${action}:${view.channel}`, "yes");
    return interact(element, message, action, {});
  };
  const element = h(
    "button",
    { class: "helper", "data-focus": action, onclick },
    icon("spark"),
    HELPERS[action],
  );
  return element;
}

/** @param {HTMLElement} source @param {Message} message @param {string} action @param {object} details */
async function interact(source, message, action, details) {
  if (source.ariaBusy) return;
  source.ariaBusy = "true";
  const outcome = await act(action, { message: message.id, ...details });
  source.ariaBusy = null;
  const problem = problemOf(outcome);
  if (problem) problems.set(message.id, problem);
  else problems.delete(message.id);
  redraw();
  present(outcome);
}

/** Opens the form that the bot answered with, or brings its reply into sight. @param {Outcome} outcome */
export function present({ modal, kind }) {
  if (modal) openForm(modal);
  if (kind === 4 || kind === 5) dispatchEvent(new Event("replied"));
}
