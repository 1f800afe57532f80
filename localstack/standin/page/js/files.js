// Files that a member attaches: choosing, uploading and showing them.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./store.js";

const MB = 1 << 20;
const LARGEST_MB = 50;

/** @param {{ file_types?: string[] }} picker @param {Record<string, unknown>} attributes */
export const fileInput = ({ file_types }, attributes) =>
  h("input", { type: "file", accept: file_types?.join(","), ...attributes });

/** Resolves to the `id` that names the file from then on. @param {File} file @returns {Promise<Outcome>} */
export async function upload(file) {
  if (file.size > LARGEST_MB * MB) return { error: `Discord takes files up to ${LARGEST_MB} MB` };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (reader.error) return { error: `${file.name} could not be read` };
  return act("upload", { name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
}

/** @param {Attachment} file @param {Child} [control] */
export function fileNode({ filename, size, url }, control) {
  const amount = size < MB ? `${Math.ceil(size / 1024)} KB` : `${(size / MB).toFixed(1)} MB`;
  const href = /^https:\/\/cdn\.discordapp\.com(\/attachments\/.+)/.exec(url ?? "")?.[1];
  const name = href ? h("a", { href, download: filename }, filename) : filename;
  const label = h("p", {}, h("span", {}, name), h("small", {}, amount));
  return h("div", { class: "file" }, icon("file"), label, control);
}
