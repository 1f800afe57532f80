// The form for a save: gets a permit, sends the file to the bucket, and waits for the reader.
// Its texts are in the form's data attributes.

/** @typedef {{ title: string, cause: string }} Refusal */
/** @typedef {{ url: string, headers: [string, string][], page: string, progress: string }} Permit */

/** After this, the result's own page does the waiting. */
const WAIT_MS = 30_000;

const form = document.querySelector("form.upload");
if (form instanceof HTMLFormElement) attach(form);

/** @param {HTMLFormElement} form */
function attach(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input[type=file]"));
  const bar = /** @type {HTMLProgressElement} */ (form.querySelector("progress"));
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  const alert = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
  const sample = form.querySelector("button[data-sample]");

  /** @param {Refusal} [refusal] */
  function rest(refusal) {
    form.classList.remove("busy");
    input.value = status.textContent = "";
    alert.replaceChildren();
    if (refusal) alert.append(element("strong", refusal.title), element("span", refusal.cause));
  }

  /** @param {File | Promise<File>} chosen */
  async function upload(chosen) {
    if (form.classList.contains("busy")) return;
    rest();
    form.classList.add("busy");
    bar.value = 0;
    try {
      const file = await chosen;
      status.textContent = `${form.dataset.sending} ${file.name}`;
      const answer = await askPermit(form, file);
      if ("cause" in answer) return rest(answer);
      await send(answer, file, (share) => (bar.value = share));
      status.textContent = form.dataset.reading ?? "";
      bar.removeAttribute("value");
      await untilRead(answer);
      location.assign(answer.page);
    } catch {
      rest({ title: form.dataset.failed ?? "", cause: form.dataset.offline ?? "" });
    }
  }

  input.addEventListener("change", () => input.files?.[0] && upload(input.files[0]));
  if (sample instanceof HTMLElement) {
    sample.addEventListener("click", () => upload(download(sample.dataset.sample ?? "")));
  }
  // The whole page takes a drop: a near miss would otherwise make the browser leave it.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("over");
  });
  document.addEventListener("dragleave", () => form.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    form.classList.remove("over");
    upload(file);
  });
  // "Back" can bring the page back as it was left.
  addEventListener("pageshow", (event) => event.persisted && rest());
}

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<Permit | Refusal>}
 */
async function askPermit(form, file) {
  const body = new URLSearchParams({ name: file.name, length: String(file.size) });
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") body.append(name, value);
  }
  const headers = { Accept: "application/json" };
  const reply = await fetch(form.action, { method: "POST", headers, body });
  const answer = await reply.json();
  if (reply.ok) return answer;
  // Without an `error`, the answer is a proxy's.
  const { unreadable = "", failed = "", offline } = form.dataset;
  const title = answer.title ?? (reply.status === 422 ? unreadable : failed);
  return { title, cause: answer.error ?? offline };
}

/**
 * `fetch` cannot report the progress of an upload.
 * @param {Permit} permit
 * @param {File} file
 * @param {(share: number) => void} onProgress
 */
function send(permit, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", permit.url);
    for (const [name, value] of permit.headers) request.setRequestHeader(name, value);
    request.upload.onprogress = (event) => onProgress(event.loaded / file.size);
    request.onloadend = () => (request.status === 200 ? resolve : reject)(request.status);
    request.send(file);
  });
}

/**
 * The file is safe by now, so a failed look is no reason to stop.
 * @param {Permit} permit
 */
async function untilRead(permit) {
  const giveUp = Date.now() + WAIT_MS;
  for (let pause = 150; Date.now() < giveUp; pause = Math.min(pause * 1.3, 1000)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const progress = await fetch(permit.progress)
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (progress.ready) return;
  }
}

/** @param {string} url */
async function download(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
  return new File([await reply.blob()], new URL(reply.url).pathname.slice(1));
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
