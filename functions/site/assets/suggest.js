// Suggestions under the header's search field and the games' player picker. Both work without them.

/** @typedef {{ label: string, url: string, player?: string }} Suggestion */

const PAUSE_MS = 120;

/**
 * Makes `input` a combobox.
 * @param {HTMLInputElement} input
 * @param {(suggestion: Suggestion) => string | undefined} addressOf where it leads, if it is offered
 */
function suggest(input, addressOf) {
  const list = document.createElement("div");
  Object.assign(list, { id: `${input.id}-suggestions`, className: "suggestions", role: "listbox" });
  list.ariaLabel = input.placeholder;
  input.after(list);
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", list.id);
  let active = -1;
  let asking = new AbortController();

  /** @param {number} index */
  function activate(index) {
    active = index;
    [...list.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  /** @param {Suggestion[]} suggestions */
  function show(suggestions) {
    const options = suggestions.filter(addressOf).map((suggestion, at) =>
      Object.assign(document.createElement("a"), {
        id: `${list.id}-${at}`,
        role: "option",
        tabIndex: -1,
        href: addressOf(suggestion),
        textContent: suggestion.label,
      }),
    );
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function close() {
    asking.abort();
    show([]);
  }

  async function ask() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    activate(-1);
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    try {
      const address = `/search/suggestions?${new URLSearchParams({ q: input.value })}`;
      const reply = await fetch(address, { signal, headers: { accept: "application/json" } });
      show(reply.ok ? await reply.json() : []);
    } catch {
      if (!signal.aborted) show([]);
    }
  }

  input.addEventListener("input", ask);
  input.addEventListener("blur", close);
  // Half a name must not submit a live form.
  input.addEventListener("change", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    const [chosen, count] = [list.children[active], list.children.length];
    if (event.key === "ArrowDown") activate((active + 1) % count);
    else if (event.key === "ArrowUp") activate((Math.max(active, 0) + count - 1) % count);
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && chosen instanceof HTMLElement) chosen.click();
    else return;
    event.preventDefault();
  });
  // Losing the focus would close the list before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  show([]);
}

/** This page of games, with one more player. @param {Suggestion} suggestion */
function withPlayer({ player }) {
  const query = new URLSearchParams(location.search);
  if (!player || query.getAll("player").includes(player)) return undefined;
  for (const name of ["after", "name", "lang"]) query.delete(name);
  query.append("player", player);
  return `/games?${new URLSearchParams([...query].filter(([, value]) => value))}`;
}

const [search, picker] = ["search", "picker"].map((id) => document.getElementById(id));
if (search instanceof HTMLInputElement && document.querySelector(".account")) {
  suggest(search, ({ url }) => url);
}
if (picker instanceof HTMLInputElement) suggest(picker, withPlayer);
