// The box at the bottom: chat until a command is picked, then that command's options.

import { commands, search } from "./commands.js";
import { present } from "./controls.js";
import { byId, h } from "./dom.js";
import { fileNode, upload } from "./files.js";
import { icon } from "./icons.js";
import { OptionField } from "./option-field.js";
import { complain, problemOf } from "./status.js";
import { act, channelOf, view } from "./store.js";
import { closeSuggestions, steerSuggestions, suggest } from "./suggestions.js";

const form = byId("composer", HTMLFormElement);
const chat = byId("chat", HTMLTextAreaElement);
const panel = byId("command", HTMLElement);
const send = byId("send", HTMLButtonElement);
const slash = byId("slash", HTMLButtonElement);
const attach = byId("attach", HTMLButtonElement);
const picker = byId("picker", HTMLInputElement);
const attached = byId("attached", HTMLElement);

/** @typedef {{ command: Command, fields: OptionField[] }} Draft */
/** @type {Draft | null} */
let draft = null;
let author = "";

send.append(icon("send"));
slash.append(icon("slash"));
attach.append(icon("plus"));
attach.addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  drawAttached();
  chat.focus();
});
slash.addEventListener("click", () => {
  reset();
  chat.value = "/";
  chat.focus();
  offerCommands();
});
chat.addEventListener("input", offerCommands);
chat.addEventListener("blur", closeSuggestions);
form.addEventListener("keydown", onKey);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (send.ariaBusy) return;
  send.ariaBusy = "true";
  await (draft ? run(draft) : say());
  send.ariaBusy = null;
});
addEventListener("compose", (event) => {
  const path = event instanceof CustomEvent && event.detail;
  const command = commands().find((it) => it.path === path);
  if (command) compose(command);
  else complain(`/${path} is not available to this member`);
});

export function drawComposer() {
  if (author !== view.me) reset();
  author = view.me;
  const channel = channelOf(view.channel);
  const name = `${channel?.thread_metadata ? "" : "#"}${channel?.name}`;
  chat.disabled = attach.disabled = slash.disabled = send.disabled = !channel?.can_send;
  chat.placeholder = chat.disabled ? "You cannot send messages here" : `Message ${name}`;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing) return;
  if (steerSuggestions(event)) return event.preventDefault();
  if (event.key === "Escape" && draft) leave();
  if (event.key === "Enter" && !event.shiftKey && event.target === chat) {
    event.preventDefault();
    form.requestSubmit();
  }
}

function offerCommands() {
  const found = chat.value.startsWith("/") ? search(chat.value.slice(1)) : [];
  suggest(
    chat,
    found.map((it) => ({ label: `/${it.label}`, note: it.description, pick: () => compose(it) })),
    true,
  );
}

/** @param {Command} command */
function compose(command) {
  reset();
  const help = h("small", {}, command.description);
  /** @type {OptionField[]} */
  const fields = command.options.map(
    (option, index) =>
      new OptionField(option, {
        describe: (text) => (help.textContent = text),
        next: () => (fields[index + 1]?.input ?? send).focus(),
        complete: async (typed) => {
          const options = { ...values(fields), [option.name]: typed };
          const outcome = await act("autocomplete", {
            channel: view.channel,
            command: command.path,
            focused: option.name,
            options,
          });
          if (outcome.failure) complain(`Loading options failed: ${outcome.failure}`);
          return outcome.choices ?? [];
        },
      }),
  );
  draft = { command, fields };
  const cancel = h(
    "button",
    { class: "icon-button", type: "button", "aria-label": "Cancel command", onclick: leave },
    icon("close"),
  );
  panel.replaceChildren(
    h("div", { class: "command-head" }, h("strong", {}, `/${command.label}`), help, cancel),
    h(
      "div",
      { class: "options" },
      fields.map((field) => field.element),
    ),
  );
  panel.hidden = false;
  chat.hidden = attach.hidden = slash.hidden = true;
  (command.options[0]?.required ? fields[0].input : send).focus();
}

function reset() {
  draft = null;
  chat.value = "";
  panel.hidden = true;
  panel.replaceChildren();
  chat.hidden = attach.hidden = slash.hidden = false;
  detach();
  closeSuggestions();
  complain();
}

function drawAttached() {
  const remove = { class: "icon-button", "aria-label": "Remove file", onclick: detach };
  const nodes = [...(picker.files ?? [])].map(({ name, size }) =>
    fileNode({ filename: name, size }, h("button", remove, icon("close"))),
  );
  attached.replaceChildren(...nodes);
}

function detach() {
  picker.value = "";
  drawAttached();
}

function leave() {
  reset();
  chat.focus();
}

/** @param {OptionField[]} fields */
function values(fields) {
  return Object.fromEntries(fields.map((field) => [field.option.name, field.value]));
}

/** @param {Draft} sent */
async function run(sent) {
  const { command, fields } = sent;
  const faulty = fields.find((field) => field.problem);
  if (faulty) {
    faulty.input.ariaInvalid = "true";
    faulty.input.focus();
    return complain(faulty.problem);
  }
  for (const field of fields) {
    const problem = await field.upload();
    if (problem) return complain(problem);
  }
  const outcome = await act("command", {
    channel: view.channel,
    command: command.path,
    options: values(fields),
  });
  const problem = problemOf(outcome);
  if (problem) return complain(problem);
  if (draft === sent) leave();
  present(outcome);
}

async function say() {
  const text = chat.value.trim();
  const file = picker.files?.[0];
  if (!text && !file) return;
  if (text.startsWith("/")) return complain("No such command is available to this member");
  const uploaded = file && (await upload(file));
  if (uploaded?.error) return complain(uploaded.error);
  chat.value = "";
  const files = uploaded ? [uploaded.id] : [];
  const { error } = await act("say", { channel: view.channel, text, files });
  if (!error) detach();
  complain(error);
  if (error) chat.value ||= text;
  else dispatchEvent(new Event("replied"));
}
