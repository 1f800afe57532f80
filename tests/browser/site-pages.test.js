// A player looks around the demo league.

import assert from "node:assert/strict";
import test from "node:test";
import { importGames, launch } from "./playground.js";
import { expectSound, signIn, visit } from "./site.js";

const DAY_MS = 24 * 60 * 60 * 1000;

test("the league's pages", async (t) => {
  const { url, data, browser } = await launch(t);
  const page = await visit(browser, url);
  await signIn(page, "Alex", "/overview");
  /** @param {string | RegExp} name */
  const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();

  await t.test("/ opens the search, which suggests players and finds games", async () => {
    await page.keyboard.press("/");
    await page.keyboard.type("sol");
    await page.getByRole("option", { name: "Solomiia" }).waitFor();
    await expectSound(page);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await heading("Solomiia");
    await page.waitForLoadState();
    await page.keyboard.press("/");
    await page.keyboard.type("12");
    await page.keyboard.press("Enter");
    await heading(/^Game 12 /);
  });

  await t.test("filters narrow the games, and live in the address", async () => {
    await page.goto("/games");
    await page.getByLabel("With player").fill("ol");
    await page.getByRole("option", { name: "Olha" }).click();
    await page.waitForURL(/\/games\?player=\d+$/);
    await page.getByLabel("Mode").selectOption("FFA");
    await page.waitForURL(/\/games\?player=\d+&mode=ffa$/);
    await page.getByLabel("My games").click();
    await page.waitForURL(/\/games\?mine=true&player=\d+&mode=ffa$/);
    const rows = await page.locator(".game-row").allInnerTexts();
    assert.ok(rows.length > 0);
    for (const row of rows) assert.ok(["FFA", "Olha", "Alex"].every((word) => row.includes(word)));
    await expectSound(page);
    await page.getByRole("link", { name: "Remove the filter “Olha”" }).click();
    await page.waitForURL("/games?mine=true&mode=ffa");
  });

  await t.test("a filter keeps the focus, and agrees with the list after Back", async () => {
    const mode = page.getByLabel("Mode");
    /** @param {string} value @param {RegExp} kind */
    async function shows(value, kind) {
      await page.waitForURL(`/games?mode=${value}`);
      await page.locator(".game-row").first().filter({ hasText: kind }).waitFor();
      for (const row of await page.locator(".game-row").allInnerTexts()) assert.match(row, kind);
      assert.equal(await mode.inputValue(), value);
    }
    await page.goto("/games");
    await mode.focus();
    await page.keyboard.press("ArrowDown");
    await shows("ffa", /FFA/);
    await page.keyboard.press("ArrowDown");
    await shows("duel", /Duel/);
    assert.equal(await page.evaluate("document.activeElement.name"), "mode");
    const ukrainian = await page.locator("a[hreflang=uk]").getAttribute("href");
    assert.equal(ukrainian, "/games?mode=duel&lang=uk");
    await expectSound(page);

    await page.goto("/nations");
    await page.goBack();
    await shows("duel", /Duel/);
    await page.goBack();
    await shows("ffa", /FFA/);
  });

  await t.test("each page is fit to use, in its longest words too", async () => {
    const day = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);
    const seats = ["Ghost of Tsushima,yes", "Queen,no", "Rook,no"];
    const rows = seats.map((seat) => `900,${day},${seat}`);
    await importGames(data, ["game,date,player,winner", ...rows].join("\n"));
    const own = await page.locator(".account a").getAttribute("href");
    for (const path of [
      "/overview?",
      `${own}?period=all-time&`,
      "/games/900?",
      "/leaderboard?",
      "/nations?",
      "/search?q=o&",
      "/account/erase?",
    ]) {
      assert.equal((await page.goto(`${path}lang=uk`))?.status(), 200);
      await expectSound(page);
    }
  });
});
