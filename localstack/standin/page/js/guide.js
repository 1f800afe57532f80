// First steps: one hint at a time, from an empty server to a rated game.

import { byId, h, sync } from "./dom.js";
import { icon } from "./icons.js";
import { channelMention, commandMention } from "./links.js";
import { recall, remember } from "./memory.js";
import { channelOf, redraw, view } from "./store.js";

const reopen = byId("show-guide", HTMLButtonElement);
reopen.addEventListener("click", () => setHidden(false));

/** @param {boolean} hidden */
function setHidden(hidden) {
  remember("guide-hidden", hidden ? "yes" : "");
  redraw();
}

/** Only the playground, which is what moves the clock, makes saves. @param {string | null} thread */
function saveHint(thread) {
  const game = Number.parseInt(channelOf(thread)?.name ?? "");
  if (!view.can_skip || !game) return [];
  const link = h(
    "a",
    { href: `/generated-sample.Civ5Save?game=${game}`, download: true },
    "a generated save",
  );
  return [" To try Add save, download ", link, "."];
}

/** @returns {{ done: unknown, hint: () => Child[] }[]} */
function steps() {
  const { panel, gathering, gathered, game, finished, leaderboard } = view.progress;
  const b = (/** @type {string} */ text) => h("strong", {}, text);
  const where = (/** @type {string | null} */ channel) =>
    channel && channel !== view.channel ? [" in ", channelMention(channel)] : [];
  return [
    {
      done: panel,
      hint: () => [
        "As the admin, run ",
        commandMention("guild setup"),
        " to give the league its channels.",
      ],
    },
    {
      done: gathering ?? game,
      hint: () => [
        "Press ",
        b("FFA"),
        " on the game panel",
        ...where(panel),
        ", then choose a game type.",
      ],
    },
    {
      done: gathered || game,
      hint: () => [
        "Press ",
        b("Fill with ready demo players"),
        " under the card",
        ...where(gathering),
        ".",
      ],
    },
    {
      done: game,
      hint: () => [
        "Press ",
        b("Ready"),
        ", then ",
        b("Start with Draft"),
        ...where(gathering),
        ".",
      ],
    },
    {
      done: recall(`did:pick:${game}`),
      hint: () => [
        "Pick your nation",
        ...where(game),
        ", then press ",
        b("Demo players pick nations"),
        ".",
      ],
    },
    {
      done: finished,
      hint: () => [
        "Record the result with ",
        commandMention("game finish"),
        ...where(game),
        ".",
        ...saveHint(game),
      ],
    },
    {
      done: leaderboard,
      // The bot posts no leaderboard in a thread.
      hint: () =>
        channelOf(view.channel)?.thread_metadata && panel
          ? ["The game is over. Go back to ", channelMention(panel), " for the ratings."]
          : ["As the admin, post the new ratings with ", commandMention("leaderboard show"), "."],
    },
    {
      done: false,
      hint: () => [
        "That was a whole game. Now look at the server's settings with ",
        commandMention("guild config"),
        ", play as someone else, or type ",
        b("/"),
        " for more.",
      ],
    },
  ];
}

export function drawGuide() {
  const hidden = Boolean(recall("guide-hidden"));
  reopen.hidden = !hidden;
  // The demo league is set up already.
  const all = steps().slice(view.progress.has_history && view.progress.panel ? 1 : 0);
  // After a finished game, a member who was not in it must not be sent back to the start.
  const skipped = view.progress.finished ? all.length - 2 : 0;
  const at = all.findIndex((step, index) => index >= skipped && !step.done);
  const total = all.length - 1;
  const build = () =>
    h(
      "aside",
      { class: "guide", "aria-label": "First steps" },
      h("span", { class: "guide-step" }, at < total ? `Step ${at + 1} of ${total}` : "All done"),
      h("p", {}, all[at].hint()),
      h(
        "button",
        { class: "icon-button", "aria-label": "Hide first steps", onclick: () => setHidden(true) },
        icon("close"),
      ),
      h("progress", { max: total, value: at, "aria-label": "Steps done" }),
    );
  sync(
    byId("guide", HTMLElement),
    hidden ? [] : [{ key: "guide", from: [at, view.progress, view.channel, view.me], build }],
  );
}
