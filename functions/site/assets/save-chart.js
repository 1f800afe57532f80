// A save's chart: the values under the pointer, the finger or the arrow keys, and a change of series
// or players without a new page. The server draws it; the values are the points of its lines.

/** @typedef {{ colour: string, name: string, values: Map<number, number> }} Line */

const number = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 });

/** Puts the cursor on the replay's turn. */
let followReplay = () => {};

const form = document.querySelector("form.save-charts");
if (form instanceof HTMLFormElement) {
  showValues(form);
  /** @type {AbortController | undefined} */
  let latest;
  form.addEventListener("change", () => {
    latest?.abort();
    latest = new AbortController();
    const { signal } = latest;
    redraw(form, signal).catch(() => signal.aborted || location.reload());
  });
  document.addEventListener("replay-turn", () => followReplay());
  const chosen = form.querySelector(".series input:checked")?.parentElement;
  chosen?.parentElement?.scrollTo(chosen.offsetLeft - 8, chosen.offsetTop - 8);
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
async function redraw(form, signal) {
  /** @param {string} selector */
  const values = (selector) =>
    [...form.querySelectorAll(selector)].map((box) => box.getAttribute("value"));
  const url = new URL(location.href);
  url.searchParams.set("series", values(".series input:checked").join());
  const hidden = values(".toggles input:not(:checked)").join("-");
  if (hidden) url.searchParams.set("hide", hidden);
  else url.searchParams.delete("hide");
  history.replaceState(null, "", url);

  const reply = await fetch(`${form.dataset.chart}${url.search}`, { signal, redirect: "error" });
  if (!reply.ok) throw new Error(`the chart answered ${reply.status}`);
  // The server's own markup, in which it has escaped the players' names.
  const drawn = new DOMParser().parseFromString(await reply.text(), "text/html");
  form.querySelector("figure")?.replaceWith(...drawn.body.children);
  showValues(form);
}

/** @param {HTMLFormElement} form */
function showValues(form) {
  const plot = form.querySelector(".plot");
  if (!(plot instanceof HTMLElement)) return;
  const cursor = /** @type {HTMLElement} */ (plot.querySelector(".cursor"));
  const tip = /** @type {HTMLElement} */ (plot.querySelector(".tip"));
  const [first, last, low, high] = (plot.dataset.bounds ?? "").split(" ").map(Number);
  const lines = [...plot.querySelectorAll("path[data-name]")].map(readLine);
  let turn = last;

  /** @param {number} wanted */
  const show = (wanted) => {
    turn = Math.min(Math.max(Math.round(wanted), first), last);
    const share = (turn - first) / (last - first || 1);
    const rows = lines
      .flatMap((line) => {
        const value = line.values.get(turn);
        return value === undefined ? [] : [{ ...line, value }];
      })
      .sort((a, b) => b.value - a.value);
    const title = `${plot.dataset.turn} ${turn}`;
    tip.replaceChildren(
      element("b", "", title),
      ...rows.flatMap((row) => [
        element("span", `key ${row.colour}`, row.name),
        element("span", "value", number.format(row.value)),
      ]),
    );
    cursor.replaceChildren(
      ...rows.map((row) => {
        const dot = element("i", row.colour, "");
        dot.style.bottom = `${(100 * (row.value - low)) / (high - low)}%`;
        return dot;
      }),
    );
    plot.style.setProperty("--at", `${100 * share}%`);
    // Most lines rise, so the free space is on the left.
    plot.dataset.side = share > 0.35 ? "left" : "right";
    const spoken = rows.map((row) => `${row.name} ${number.format(row.value)}`);
    plot.setAttribute("aria-valuenow", String(turn));
    plot.setAttribute("aria-valuetext", [title, ...spoken].join("; "));
  };
  const hide = () => {
    const slider = document.querySelector("#replay [name=turn]");
    if (slider instanceof HTMLInputElement && slider.value !== slider.max) {
      show(Number(slider.value));
      plot.dataset.side = "none";
    } else delete plot.dataset.side;
  };
  followReplay = hide;
  hide();

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    show(first + ((event.clientX - left) / width) * (last - first));
  };
  plot.addEventListener("pointerdown", follow);
  plot.addEventListener("pointermove", follow);
  // A finger hides what it points at, so its values stay after it has lifted.
  plot.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hide());
  plot.addEventListener("focus", () => show(turn));
  plot.addEventListener("blur", hide);
  plot.addEventListener("keydown", (event) => {
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (event.key === "Escape") hide();
    if (step === undefined) return;
    event.preventDefault();
    show(turn + step);
  });
}

/**
 * @param {Element} path
 * @returns {Line}
 */
function readLine(path) {
  const points = (path.getAttribute("d") ?? "").matchAll(/(-?\d+),(-?[\d.]+)/g);
  return {
    colour: path.getAttribute("class") ?? "",
    name: path.getAttribute("data-name") ?? "",
    values: new Map([...points].map(([, turn, value]) => [Number(turn), Number(value)])),
  };
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} textContent
 */
function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}
