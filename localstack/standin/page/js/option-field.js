// One option of the command being composed.

import { descriptionOf, nameOf } from "./commands.js";
import { h } from "./dom.js";
import { entities } from "./entities.js";
import { fileInput, upload } from "./files.js";
import { closeSuggestions, suggest } from "./suggestions.js";

const INTEGER = 4;
const BOOLEAN = 5;
const NUMBER = 10;
const ATTACHMENT = 11;
/** @type {Record<number, "user" | "channel" | "role">} */
const ENTITY = { 6: "user", 7: "channel", 8: "role" };

export class OptionField {
  /** @type {Choice | undefined} */
  #picked;
  #asked = 0;

  /**
   * @param {Definition} option
   * @param {{ complete: (typed: string) => Promise<Choice[]>, describe: (help: string) => void, next: () => void }} host
   */
  constructor(option, host) {
    this.option = option;
    this.host = host;
    const suggests = Boolean(option.autocomplete || this.#fixedChoices());
    const attributes = {
      role: suggests && "combobox",
      "aria-expanded": suggests && "false",
      "aria-controls": suggests && "suggestions",
      "aria-required": String(Boolean(option.required)),
      autocomplete: "off",
      placeholder: !option.required && "optional",
      onfocus: () => this.#offer(),
      oninput: () => {
        this.#picked = undefined;
        this.input.ariaInvalid = null;
        this.#offer();
      },
      onblur: closeSuggestions,
    };
    this.input =
      option.type === ATTACHMENT ? fileInput(option, attributes) : h("input", attributes);
    this.element = h("label", { class: "option" }, h("span", {}, nameOf(option)), this.input);
  }

  /** What to send, or undefined when the field is empty or makes no sense. */
  get value() {
    const typed = this.input.value.trim();
    if (this.#picked || !typed) return this.#picked?.value;
    const fixed = this.#fixedChoices();
    if (fixed) return fixed.find((choice) => bare(nameOf(choice)) === bare(typed))?.value;
    if (this.option.type === INTEGER) return /^-?\d+$/.test(typed) ? Number(typed) : undefined;
    if (this.option.type === NUMBER)
      return Number.isFinite(Number(typed)) ? Number(typed) : undefined;
    return typed;
  }

  /** Uploads the chosen file, if this field has one. Resolves to what went wrong. */
  async upload() {
    const file = this.input.files?.[0];
    if (!file) return undefined;
    const { id, error } = await upload(file);
    if (id) this.#picked = { name: file.name, value: id };
    return error;
  }

  /** Why the command cannot be sent with this field as it is. */
  get problem() {
    if (this.value !== undefined) return null;
    if (this.input.value.trim()) return `That is not a valid ${nameOf(this.option)}`;
    return this.option.required ? `${nameOf(this.option)} is required` : null;
  }

  /** @returns {Choice[] | undefined} */
  #fixedChoices() {
    const { type, choices, channel_types } = this.option;
    if (type === BOOLEAN)
      return [
        { name: "True", value: true },
        { name: "False", value: false },
      ];
    if (ENTITY[type])
      return entities(ENTITY[type], channel_types).map(({ label, value }) => ({
        name: label,
        value,
      }));
    return choices?.length ? choices : undefined;
  }

  async #offer() {
    this.host.describe(descriptionOf(this.option));
    const turn = ++this.#asked;
    if (this.#picked) return;
    const typed = this.input.value.trim();
    const fixed = this.#fixedChoices()?.filter((choice) =>
      bare(nameOf(choice)).includes(bare(typed)),
    );
    const choices = fixed ?? (this.option.autocomplete ? await this.host.complete(typed) : []);
    if (turn !== this.#asked || document.activeElement !== this.input) return;
    const items = choices.map((choice) => ({
      label: nameOf(choice),
      pick: () => this.#pick(choice),
    }));
    // Enter in an empty optional field should send the command, not fill the field.
    suggest(this.input, items, Boolean(typed || this.option.required));
  }

  /** @param {Choice} choice */
  #pick(choice) {
    this.#picked = choice;
    this.input.value = nameOf(choice);
    this.input.ariaInvalid = null;
    closeSuggestions();
    this.host.next();
  }
}

/** @param {string} name */
const bare = (name) => name.replace(/^[#@]/, "").toLowerCase();
