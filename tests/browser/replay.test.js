// A visitor watches a replay on a phone: the demo's, and that of the longest public save.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import test from "node:test";
import { launch } from "./playground.js";
import { expectSound, signIn, visit } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

const LONGEST = "../../../shared/saves/bnw-single-t496.Civ5Save";
const MOST_BYTES = 300_000;
/** Each nation's land, and its line below the map. */
const DRAWING = `[...document.querySelectorAll("#replay .lands, #replay .holdings [data-slot]")]
  .map((it) => it.getAttribute("d") ?? it.textContent)`;

/** @param {Page} page */
const sliderOn = (page) => page.locator("#replay").getByRole("slider");
/** @param {Page} page @param {number} turn */
const shows = (page, turn) => page.locator(`#replay .turn:text-is("${turn}")`).waitFor();

test("the replay", async (t) => {
  const { url, browser } = await launch(t);
  const page = await visit(browser, url, { viewport: { width: 360, height: 740 } });
  await signIn(page, "Alex", "/games?state=finished");

  await t.test("follows the keys, and its turn is in the address", async () => {
    await page.locator(".game-row a[href^='/games/']").first().click();
    await page.getByRole("button", { name: "Play" }).waitFor();
    const [end, slider] = [await page.evaluate(DRAWING), sliderOn(page)];
    const first = Number(await slider.getAttribute("min"));
    await slider.press("Home");
    await slider.press("ArrowRight");
    await shows(page, first + 1);
    assert.notDeepEqual(await page.evaluate(DRAWING), end);
    await page.waitForURL(`**?turn=${first + 1}`);
    assert.ok((await page.locator(".events li.later").count()) > 0);
    await expectSound(page);
  });

  await t.test("draws a turn as the server does for a browser with no scripts", async () => {
    await sliderOn(page).fill("60");
    await page.waitForURL("**?turn=60");
    const storageState = await page.context().storageState();
    const plain = await visit(browser, url, { javaScriptEnabled: false, storageState });
    await plain.goto(page.url());
    assert.deepEqual(await page.evaluate(DRAWING), await plain.evaluate(DRAWING));
  });

  await t.test("plays turn by turn or, with reduced motion, in a few stills", async () => {
    /** @param {"reduce" | "no-preference"} reducedMotion */
    async function firstStep(reducedMotion) {
      await page.emulateMedia({ reducedMotion });
      await sliderOn(page).fill("10");
      await page.evaluate("window.setInterval = (step) => { step(); return 1; }");
      await page.getByRole("button", { name: "Play" }).click();
      await page.getByRole("button", { name: "Pause" }).click();
      return Number(await sliderOn(page).inputValue()) - 10;
    }
    assert.equal(await firstStep("no-preference"), 1);
    assert.ok((await firstStep("reduce")) > 5);
  });

  const skip = !existsSync(LONGEST) && !process.env.CI && "it needs ../shared/saves";
  await t.test("of the longest game comes in 300 KB", { skip }, async () => {
    await page.goto("/inspector");
    await page.getByLabel("Choose a file").setInputFiles(LONGEST);
    await shows(page, 496);
    const fresh = await visit(browser, url, { storageState: await page.context().storageState() });
    await fresh.goto(page.url());
    await sliderOn(fresh).fill("250");
    await shows(fresh, 250);
    const sizes = "performance.getEntries().map((it) => it.encodedBodySize ?? 0)";
    const bytes = /** @type {number[]} */ (await fresh.evaluate(sizes)).reduce((a, b) => a + b);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes > 10_000 && bytes < MOST_BYTES, `${bytes} bytes`);
  });

  await t.test("the records are sound", async () => {
    await page.goto("/records");
    await page.getByRole("heading", { name: "Highest rating" }).waitFor();
    await expectSound(page);
  });
});
