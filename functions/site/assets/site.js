// What every page gains from a script. All of them work without it.

/** @param {EventTarget | null} target @param {string} selector */
const within = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {Element | null} kept */
function closeMenus(kept) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (menu === kept) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.removeAttribute("open");
  }
}

// A form that came back with a complaint.
const reopened = document.querySelector("dialog[open]");
if (reopened instanceof HTMLDialogElement) {
  reopened.close();
  reopened.showModal();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus(null);
  // On a Cyrillic layout the same key types a full stop.
  const isSlash = event.key === "/" || (event.code === "Slash" && event.key === ".");
  const isTyping = within(event.target, "input, select, textarea, dialog");
  if (isSlash && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    document.getElementById("search")?.focus();
  }
});

document.addEventListener("click", (event) => {
  closeMenus(within(event.target, "details.menu"));
  const opener = within(event.target, "a[data-dialog]");
  const dialog = opener instanceof HTMLAnchorElement && document.querySelector(opener.hash);
  if (dialog instanceof HTMLDialogElement) {
    event.preventDefault();
    dialog.showModal();
  }
  const closed = within(event.target, "a[data-close]")?.closest("dialog");
  if (closed?.open) {
    event.preventDefault();
    closed.close();
  }
});

/**
 * Makes a change to the form reload only what follows it, so that the focus stays where it is.
 * @param {HTMLFormElement} form
 */
function enliven(form) {
  let asking = new AbortController();
  let shown = location.search;

  form.addEventListener("change", async () => {
    asking.abort();
    const { signal } = (asking = new AbortController());
    const query = new URLSearchParams();
    // Half a name is no filter yet.
    new FormData(form).forEach((value, name) => name !== "name" && query.append(name, `${value}`));
    try {
      const reply = await fetch(`${form.action}?${query}`, { signal });
      showBelow(form, new DOMParser().parseFromString(await reply.text(), "text/html"));
      history.pushState(null, "", reply.url);
      shown = location.search;
    } catch {
      // The browser then shows the cause, such as an error page or the sign-in.
      if (!signal.aborted) form.requestSubmit();
    }
  });
  addEventListener("popstate", () => location.search !== shown && location.reload());
  // Back can bring the page as it was left, with a choice that its list never followed.
  addEventListener("pageshow", (event) => event.persisted && form.reset());
}

/** @param {HTMLFormElement} form @param {Document} page */
function showBelow(form, page) {
  const fresh = page.querySelector("form[data-live]");
  if (!fresh) throw new Error("The answer is another page");
  for (const field of form.querySelectorAll("option")) field.defaultSelected = field.selected;
  for (const field of form.querySelectorAll("input")) field.defaultChecked = field.checked;
  /** @type {(Element | null)[]} */
  let [old, next] = [form, fresh];
  while (old && next && !old.matches("main")) {
    while (old.nextSibling) old.nextSibling.remove();
    while (next.nextSibling) old.parentElement?.append(next.nextSibling);
    [old, next] = [old.parentElement, next.parentElement];
  }
  for (const link of page.querySelectorAll("a[hreflang]")) {
    document.querySelector(`a[hreflang="${link.getAttribute("hreflang")}"]`)?.replaceWith(link);
  }
}

const live = document.querySelector("form[data-live]");
if (live instanceof HTMLFormElement) enliven(live);
