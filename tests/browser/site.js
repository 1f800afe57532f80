// Visiting the playground's site, and checking that a page is fit to use.

import assert from "node:assert/strict";
import axe from "axe-core";
import { PATIENCE_MS } from "./playground.js";

/** @typedef {import("playwright-core").Page} Page */

const SIZES = [
  { width: 360, height: 740 },
  { width: 1280, height: 800 },
];

/** The names that are cut off after fewer than about four letters. */
const SQUEEZED_NAMES = `[...document.querySelectorAll(".player .name")]
  .filter((name) => name.clientWidth < Math.min(name.scrollWidth, 40))
  .map((name) => name.textContent)`;

/** @type {WeakMap<Page, string[]>} */
const complaints = new WeakMap();

/**
 * A browser of a new visitor, in which `page.goto("/games")` opens the site's page.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url any address of the playground
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(browser, url, options) {
  const page = await browser.newPage({ baseURL: new URL(url).origin, locale: "en-GB", ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const heard = [];
  complaints.set(page, heard);
  page.on("pageerror", (error) => heard.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) heard.push(message.text());
  });
  return page;
}

/**
 * Signs in as a demo member, and arrives at `path`.
 * @param {Page} page @param {string} name @param {string} path
 */
export async function signIn(page, name, path) {
  await page.goto(`/login?next=${encodeURIComponent(path)}`);
  await page.getByRole("button", { name, exact: true }).click();
  await page.locator(".account").waitFor();
}

/**
 * On a phone in the dark and on a desktop in the light: axe finds nothing serious, names can be
 * read and nothing scrolls sideways. No script has failed, and the page's policy blocked nothing.
 * @param {Page} page
 */
export async function expectSound(page) {
  await page.evaluate(axe.source);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: size.width < 600 ? "dark" : "light" });
    const where = `${page.url()} at ${size.width} px`;
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await page.evaluate(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    assert.deepEqual(findings, [], where);
    assert.deepEqual(await page.evaluate(SQUEEZED_NAMES), [], where);
    const width = await page.evaluate("document.documentElement.scrollWidth");
    assert.ok(Number(width) <= size.width, `${where} is ${width} px wide`);
  }
  assert.deepEqual(complaints.get(page), []);
}

/**
 * Drops a file of this size on the page.
 * @param {Page} page @param {number} bytes
 */
export async function drops(page, bytes) {
  const dataTransfer = await page.evaluateHandle(`{
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(${bytes})], "huge.Civ5Save"));
    dragged;
  }`);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}
