// The bot's forms, and the page's own question before deleting.

import { h } from "./dom.js";
import { fileInput, upload } from "./files.js";
import { markdown } from "./markdown.js";
import { defaults, menu } from "./menu.js";
import { problemOf } from "./status.js";
import { act } from "./store.js";

const FILE_UPLOAD = 19;

/** @param {Modal} modal */
export function openForm({ title, components }) {
  /** @type {Record<string, string | string[]>} */
  const values = {};
  /** @type {Map<string, HTMLInputElement>} */
  const files = new Map();
  const fields = components.map(({ label = "", description, content = "", component }, index) => {
    if (!component) return h("div", { class: "text" }, markdown(content));
    const set = (/** @type {string | string[]} */ value) => (values[component.custom_id] = value);
    const id = `field-${index}`;
    const isText = component.type === 4;
    const required = component.required !== false;
    const file = component.type === FILE_UPLOAD && fileInput(component, { id, required });
    if (file) files.set(component.custom_id, file);
    set(isText ? (component.value ?? "") : defaults(component));
    return h(
      "div",
      { class: "field" },
      h("label", { for: (isText || file) && id, class: required && "required" }, label),
      description && h("small", {}, description),
      file || (isText ? textInput(component, id, set) : menu(component, set, label)),
    );
  });
  dialog(title, fields, { label: "Submit", style: 1 }, async () => {
    for (const [name, input] of files) {
      const uploaded = input.files?.[0] && (await upload(input.files[0]));
      if (uploaded?.error) return uploaded;
      values[name] = uploaded?.id ?? [];
    }
    return act("submit", { values });
  });
}

/** @param {string} title @param {string} warning @param {() => Promise<Outcome>} remove */
export function confirmDeletion(title, warning, remove) {
  dialog(title, [h("p", {}, warning)], { label: "Delete", style: 4 }, remove);
}

/** @param {Control} control @param {string} id @param {(value: string) => void} set */
function textInput(control, id, set) {
  const input = h(control.style === 2 ? "textarea" : "input", {
    id,
    autocomplete: "off",
    placeholder: control.placeholder,
    required: control.required !== false,
    minlength: control.min_length,
    maxlength: control.max_length ?? 4000,
    oninput: () => set(input.value),
  });
  input.value = control.value ?? "";
  return input;
}

/**
 * Stays open, with what was typed, until `submit` succeeds.
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {{ label: string, style: number }} button
 * @param {() => Promise<Outcome>} submit
 */
function dialog(title, body, { label, style }, submit) {
  const alert = h("p", { class: "problem", role: "alert" });
  const confirm = h("button", { class: `button style-${style}` }, label);
  const cancel = h(
    "button",
    { class: "button style-2", type: "button", onclick: () => element.close() },
    "Cancel",
  );
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (confirm.ariaBusy) return;
    confirm.ariaBusy = "true";
    alert.textContent = problemOf(await submit());
    confirm.ariaBusy = null;
    if (!alert.textContent) element.close();
  };
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    body,
    alert,
    h("footer", {}, cancel, confirm),
  );
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() }, form);
  document.body.append(element);
  element.showModal();
}
