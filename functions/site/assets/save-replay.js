// A save's replay. The server draws one turn; this draws the others, and only the nations that change.

/**
 * @typedef {{ width: number, wraps: boolean, water: string, changes: number[],
 *   names: [number, number, string][], holdings: string }} Script
 * @typedef {{ turn: number, plot: number, deed: number, slot: number }} Change
 */

const [CLAIMED, , CAPTURED, RAZED] = [0, 1, 2, 3];
/** The ends of each side of a hexagon, and the step to the plot beyond it from an even row. */
const SIDES = [
  [0, -8, 7, -4, 0, 1],
  [7, -4, 7, 4, 1, 0],
  [7, 4, 0, 8, 0, -1],
  [0, 8, -7, 4, -1, -1],
  [-7, 4, -7, -4, -1, 0],
  [-7, -4, 0, -8, -1, 1],
];
const PLAYS_FOR_MS = 20_000;
const SLOWEST_TURN_MS = 250;
const LISTS_EVERY_MS = 150;
/** With reduced motion, the game is shown in this many still pictures. */
const STILLS = 10;

const card = document.querySelector("#replay");
const slider = card?.querySelector("[name=turn]");
if (card instanceof HTMLElement && card.dataset.replay && slider instanceof HTMLInputElement) {
  wire(card, slider, drawer(card, JSON.parse(card.dataset.replay), slider));
}

/**
 * @param {HTMLElement} card
 * @param {HTMLInputElement} slider
 * @param {(turn: number) => void} draw
 */
function wire(card, slider, draw) {
  const [first, last] = [Number(slider.min), Number(slider.max)];
  const play = /** @type {HTMLButtonElement} */ (card.querySelector(".play"));
  const labels = [play.textContent, play.dataset.pause ?? ""];
  let [frame, player, rest, lists] = [0, 0, 0, 0];

  const show = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      draw(slider.valueAsNumber);
      document.dispatchEvent(new Event("replay-turn"));
    });
    // Their hundreds of rows cost more than the map does.
    lists ||= setTimeout(() => {
      lists = 0;
      followInLists(slider.valueAsNumber, last);
    }, LISTS_EVERY_MS);
    // Browsers limit how often the address may change.
    clearTimeout(rest);
    rest = setTimeout(() => {
      const url = new URL(location.href);
      url.searchParams.set("turn", slider.value);
      history.replaceState(null, "", url);
    }, 200);
  };
  /** @param {number} turn */
  const go = (turn) => {
    slider.valueAsNumber = turn;
    show();
  };
  const pause = () => {
    clearInterval(player);
    [player, play.textContent] = [0, labels[0]];
  };
  const start = () => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = isStill ? Math.ceil((last - first) / STILLS) : 1;
    const wait = isStill ? 1500 : Math.min(PLAYS_FOR_MS / (last - first), SLOWEST_TURN_MS);
    if (slider.valueAsNumber === last) go(first);
    play.textContent = labels[1];
    player = setInterval(() => {
      go(slider.valueAsNumber + step);
      if (slider.valueAsNumber === last) pause();
    }, wait);
  };

  play.hidden = false;
  play.addEventListener("click", () => (player ? pause() : start()));
  slider.addEventListener("input", () => {
    pause();
    show();
  });
  for (const link of document.querySelectorAll(".turning-points a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      pause();
      go(Number(link.parentElement?.dataset.turn));
      card.scrollIntoView({ block: "nearest" });
    });
  }
  draw(slider.valueAsNumber);
  followInLists(slider.valueAsNumber, last);
}

/**
 * Marks what is still to come, and keeps the latest event in sight.
 * @param {number} turn
 * @param {number} last
 */
function followInLists(turn, last) {
  for (const list of document.querySelectorAll(".save-story .events")) {
    const rows = [...list.querySelectorAll("li")];
    rows.forEach((row) => row.classList.toggle("later", Number(row.dataset.turn) > turn));
    const latest = rows.findLast((row) => Number(row.dataset.turn) <= turn && row.offsetParent);
    rows.forEach((row) => row.classList.toggle("latest", row === latest && turn < last));
    list.scrollTop = latest ? latest.offsetTop - list.clientHeight / 2 : 0;
  }
}

/**
 * @param {HTMLElement} card
 * @param {Script} script
 * @param {HTMLInputElement} slider
 * @returns {(turn: number) => void}
 */
function drawer(card, script, slider) {
  const hexes = geometry(script);
  const everyPlot = Array.from(script.water, (_, plot) => plot);
  /** @type {Change[]} */
  const changes = [];
  for (let at = 0, turn = Number(slider.min); at < script.changes.length; at += 4) {
    const [turns, plot, deed, slot] = script.changes.slice(at, at + 4);
    changes.push({ turn: (turn += turns), plot, deed, slot });
  }
  const markedFor = Math.max(2, (Number(slider.max) - Number(slider.min)) / 40);
  const realms = new Map(
    [...card.querySelectorAll("g.realm")].map((it) => [Number(it.getAttribute("data-slot")), it]),
  );
  /** @type {Int16Array | undefined} */
  let shown;
  let citiesShown = -1;

  return (turn) => {
    const past = changes.filter((change) => change.turn <= turn);
    const owners = new Int16Array(script.water.length).fill(-1);
    /** @type {Map<number, number>} */
    const cities = new Map();
    for (const { plot, deed, slot } of past) {
      if (deed === CLAIMED) owners[plot] = slot;
      else if (slot < 0) cities.delete(plot);
      else cities.set(plot, slot);
    }
    const changed = new Set(shown ? [] : realms.keys());
    shown?.forEach((was, plot) => was === owners[plot] || changed.add(was).add(owners[plot]));
    shown = owners;
    changed.delete(-1);
    for (const slot of changed) {
      const plots = everyPlot.filter((plot) => owners[plot] === slot);
      /** @param {string} selector @param {string} path */
      const trace = (selector, path) =>
        realms.get(slot)?.querySelector(selector)?.setAttribute("d", path);
      trace(".lands", hexes.area(plots.filter((plot) => script.water[plot] === "0")));
      trace(".waters", hexes.area(plots.filter((plot) => script.water[plot] === "1")));
      trace(
        ".border",
        hexes.border(plots, (plot) => owners[plot] === slot),
      );
    }

    const names = script.names.filter(([from]) => from <= turn);
    const cityEvents = names.length + past.filter((it) => it.deed !== CLAIMED).length;
    if (cityEvents !== citiesShown) {
      const named = new Map(names.map(([, plot, name]) => [plot, name]));
      const town = (/** @type {[number, number]} */ [plot, slot]) =>
        city(hexes.centre(plot), realms.get(slot), named.get(plot));
      card.querySelector(".cities")?.replaceChildren(...[...cities].flatMap(town));
      citiesShown = cityEvents;
    }
    const falls = past
      .filter((it) => it.turn > turn - markedFor && [CAPTURED, RAZED].includes(it.deed))
      .map(({ plot, deed }) => {
        const [cx, cy] = hexes.centre(plot);
        return svg(
          "circle",
          deed === RAZED ? { cx, cy, r: 10, class: "burns" } : { cx, cy, r: 14 },
        );
      });
    card.querySelector(".falls")?.replaceChildren(...falls);

    for (const row of card.querySelectorAll(".holdings [data-slot]")) {
      const slot = Number(row.getAttribute("data-slot"));
      /** @param {number[] | Int16Array} slots */
      const count = (slots) => String(slots.filter((it) => it === slot).length);
      const told = script.holdings.replace("{cities}", count([...cities.values()]));
      row.querySelector("span")?.replaceChildren(told.replace("{tiles}", count(owners)));
    }
    card.querySelector(".turn")?.replaceChildren(String(turn));
  };
}

/**
 * @param {number[]} centre
 * @param {Element} [realm]
 * @param {string} [name]
 */
function city([x, y], realm, name) {
  const dot = svg("circle", { cx: x, cy: y, r: 5, class: realm?.classList[1] ?? "" });
  const said = new Set([name, realm?.querySelector("title")?.textContent].filter(Boolean));
  dot.append(svg("title", {}, [...said].join(" · ")));
  return name ? [dot, svg("text", { x, y: y - 8 }, name)] : [dot];
}

/** As `hexes.rs` has it. @param {Script} script */
function geometry({ width, wraps, water }) {
  const height = water.length / width;
  /** @param {number} plot */
  const centre = (plot) => {
    const row = Math.floor(plot / width);
    return [(plot % width) * 14 + 7 + (row % 2) * 7, (height - 1 - row) * 12 + 8];
  };
  /** @param {number[]} plots in their order */
  const area = (plots) => {
    let path = "";
    for (let at = 0, run = 1; at < plots.length; at += run, run = 1) {
      while (plots[at + run] === plots[at] + run && plots[at + run] % width > 0) run += 1;
      const [x, y] = centre(plots[at]);
      path += `M${x - 7} ${y - 4}${"l7-4 7 4".repeat(run)}v8${"l-7 4-7-4".repeat(run)}z`;
    }
    return path;
  };
  /** @param {number[]} plots @param {(plot: number) => boolean} isInside */
  const border = (plots, isInside) => {
    let path = "";
    for (const plot of plots) {
      const [[left, top], row] = [centre(plot), Math.floor(plot / width)];
      for (const [x1, y1, x2, y2, east, north] of SIDES) {
        const beyond = (plot % width) + east + (north === 0 ? 0 : row % 2);
        const x = wraps ? (beyond + width) % width : beyond;
        if (x < 0 || x >= width || !isInside((row + north) * width + x)) {
          path += `M${left + x1} ${top + y1}l${x2 - x1} ${y2 - y1}`;
        }
      }
    }
    return path;
  };
  return { centre, area, border };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function svg(tag, attributes, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  if (text) made.append(text);
  return made;
}
