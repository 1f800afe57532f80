// A playground of its own for each test run, and a browser to look at it with.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

/** Every wait is for a condition, so a long limit costs nothing on a fast machine. */
export const PATIENCE_MS = 120_000;

/**
 * Both last until the test ends.
 * @param {import("node:test").TestContext} t @param {string[]} flags
 */
export async function launch(t, ...flags) {
  const { url, data, stop } = await startPlayground(flags);
  t.after(stop);
  const browser = await startBrowser();
  t.after(() => browser.close());
  return { url, data, browser };
}

/**
 * Imports games into the playground whose folder is `data`.
 * @param {string} data @param {string} csv
 */
export async function importGames(data, csv) {
  const file = join(data, "games.csv");
  await writeFile(file, csv);
  await promisify(execFile)(setting("CIVBOT"), ["import", file, "--data", data]);
}

/** @param {string[]} flags */
async function startPlayground(flags) {
  const data = await mkdtemp(join(tmpdir(), "civbot-browser-"));
  const bot = spawn(setting("CIVBOT"), ["playground", "--port", "0", "--data", data, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(bot, "exit");
  const stop = async () => {
    bot.kill("SIGKILL");
    await ended;
    await rm(data, { recursive: true, force: true });
  };
  const giveUp = setTimeout(() => bot.kill("SIGKILL"), PATIENCE_MS);
  const url = await firstAddress(bot.stdout);
  clearTimeout(giveUp);
  if (!url) {
    await stop();
    throw new Error("the playground printed no address");
  }
  // A full pipe would block the bot.
  bot.stdout.resume();
  return { url, data, stop };
}

function startBrowser() {
  return chromium.launch({
    executablePath: setting("CHROMIUM"),
    timeout: PATIENCE_MS,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** @param {import("node:stream").Readable} input */
async function firstAddress(input) {
  for await (const line of createInterface({ input })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\/discord/.exec(line) ?? [];
    if (url) return url;
  }
}

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: start the test with ./run`);
  return value;
}
