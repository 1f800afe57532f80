// A newcomer's first visit: follow the page's hints to a rated game.

import assert from "node:assert/strict";
import test from "node:test";
import { Client } from "./client.js";
import { launch } from "./playground.js";

test("a newcomer plays a whole game in an empty playground", (t) => {
  const game = [gather, banAsAnotherMember, start, pick, finish, addSaves, rate];
  return visit(t, ["--empty"], [setUp, ...game, letGatheringExpire]);
});

test("the demo league's past counts as none of a newcomer's steps", (t) =>
  visit(t, [], [arrive, gather, banAsAnotherMember, start, pick, finishAfterDemo]));

test("the guide starts over after a cancelled game", (t) =>
  visit(
    t,
    ["--empty"],
    [startWithDraft, pick, cancel, gather, banAsAnotherMember, start, isToPick],
  ));

test("demo players leave the newcomer's nation alone", (t) =>
  visit(t, ["--empty"], [keepNationAmongTooFew]));

/**
 * @param {import("node:test").TestContext} t
 * @param {string[]} flags
 * @param {((client: Client) => Promise<void>)[]} steps
 */
async function visit(t, flags, steps) {
  const { url, browser } = await launch(t, ...flags);
  const client = await Client.open(browser, url);

  // Each step builds on the last, so the first failure ends the test.
  for (const step of steps) {
    try {
      await step(client);
      assert.deepEqual(client.errors, []);
    } catch (error) {
      const shown = await client.page.locator("main").innerText();
      console.error(`In ${step.name}, the page read:\n${shown}`);
      throw error;
    }
  }
}

/** @param {Client} client */
async function arrive(client) {
  await client.sees("past games are generated");
  await client.sees(/Топ игроков.*01\s+1\d{3}/s);
  await client.isTold("Step 1 of 6");
  await client.followsHint("#civ-gathering");
}

/** @param {Client} client */
async function setUp(client) {
  await client.followsHint("/guild setup");
  await client.sends();
  await client.sees("CivBot is set up");
  await client.followsHint("#civ-gathering");
}

/** @param {Client} client */
async function gather(client) {
  await client.presses(client.message("Game panel"), "FFA");
  await client.presses(client.message("Choose game type"), "Patch");
  await client.sees("FFA Patch 1");

  await client.presses(card(client), "Bans");
  await client.presses(client.message("2 bans left"), ">>");
  await client.presses(client.message("3/3"), "Venice");
  await client.sees("Already banned: Venice");
  await card(client).getByRole("img", { name: "venice" }).waitFor();
}

/** @param {Client} client */
async function banAsAnotherMember(client) {
  await client.playsAs("Olha");
  await client.message("Already banned").waitFor({ state: "detached" });
  await client.presses(card(client), "Join | Leave");
  await client.sees("FFA Patch 2");
  // Olha's client is Ukrainian, and the server is English.
  await client.presses(card(client), "Bans");
  await client.presses(client.message("Уже в бані: Венеція"), "Вавилон");
  await card(client).getByRole("img", { name: "babylon" }).waitFor();
  await client.playsAs("Alex");
}

/** @param {Client} client */
async function start(client) {
  await client.presses(card(client), "Fill with ready demo players");
  await client.sees(/(✅[^✅]+){5}/);
  await client.presses(card(client), "Ready");
  await client.presses(card(client), "Start with Draft");
  await card(client).waitFor({ state: "detached" });
  await client.followsHint(/\d — FFA 6 Patch/);
}

/** @param {Client} client */
async function pick(client) {
  const game = client.message("In progress");
  await client.presses(game, "Pick nation");
  await client.message("Pick your nation").getByRole("button").first().click();
  await client.sees("Alex plays");
  await client.presses(game, "Demo players pick nations");
  await game.filter({ hasNotText: "Draft:" }).waitFor();
}

/** @param {Client} client */
function startWithDraft(client) {
  return client.startsGame("Start with Draft");
}

/** With three nations on offer, five demo players try each. @param {Client} client */
async function keepNationAmongTooFew(client) {
  const { page } = client;
  await client.startsGame("Skip Draft & Start");
  await client.presses(client.message("3/3"), "Venice");
  await client.message("Who plays").getByRole("combobox").click();
  await page.getByRole("option", { name: "Alex Slot" }).click();
  await client.sees("Alex plays");
  for (const list of [client.message("1/3"), client.message("2/3")]) {
    await list.hover();
    await list.getByRole("button", { name: "Delete message" }).click();
    await client.presses(page.getByRole("dialog"), "Delete");
    await list.waitFor({ state: "detached" });
  }
  await client.presses(client.message("In progress"), "Demo players pick nations");
  await client.sees("There are no nations to pick here");
  await client.presses(client.message("3/3"), "Venice");
  await client.message("Who plays").getByRole("combobox").click();
  await page.getByRole("option", { name: /Alex.*Venice/s }).waitFor();
  // The refusal is an HTTP error, which the browser logs.
  client.errors = client.errors.filter((error) => !error.startsWith("Failed to load resource"));
}

/** @param {Client} client */
async function cancel(client) {
  await client.isTold("Record the result");
  await client.presses(client.message("In progress"), "Cancel game");
  await client.presses(client.page.getByRole("dialog"), "Submit");
  await client.isTold("Press FFA on the game panel");
  await client.followsHint("#civ-gathering");
}

/** @param {Client} client */
function isToPick(client) {
  return client.isTold("Pick your nation");
}

/** @param {Client} client */
async function report(client) {
  await client.followsHint("/game finish");
  await client.chooses("winner", "Olha");
  await client.chooses("victory", "Science");
  await client.enters("turns", "187");
  await client.sends();
  await client.sees("Done!");
}

/** @param {Client} client */
async function finishAfterDemo(client) {
  await report(client);
  await client.isTold("The game is over");
}

/** @param {Client} client */
async function finish(client) {
  await report(client);
  await client.sees(/Finished.*Olha · 1000 → 1100 \(\+100\)/s);
}

/** @param {Client} client */
async function addSaves(client) {
  const { page } = client;
  /** @param {string} name @param {Buffer} buffer */
  const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Attach a file" }).click();
  await (await choosing).setFiles(file("saves.zip", Buffer.from("PK\x03\x04")));
  await client.sends();
  await client.message("saves.zip").getByRole("button", { name: "Apps for this message" }).click();
  await page.getByRole("button", { name: "Attach save to game" }).click();
  await client.sees(/Save not accepted.*An archive/s);

  await client.types("/game save");
  await page
    .getByLabel("file", { exact: true })
    .setInputFiles(file("a.Civ5Save", Buffer.from("a")));
  await client.sends();
  await client.sees(/Save not accepted.*a\.Civ5Save/s);

  const save = await page.request.get(
    new URL("/generated-sample.Civ5Save?game=1", page.url()).href,
  );
  await client.presses(client.message("Results on site"), "Add save");
  const form = page.getByRole("dialog");
  await form.getByLabel(".Civ5Save").setInputFiles(file("last.Civ5Save", await save.body()));
  await client.presses(form, "Submit");
  await client.sees(/Save accepted.*turn 187/s);
  await client.sees(/Closed.*Verified by save/s);
  const recap = client.message("How game 1 went");
  await recap.getByRole("img", { name: "The map of game 1, turn by turn" }).waitFor();
  await recap.getByRole("img", { name: "Score by turn" }).waitFor();
}

/** @param {Client} client */
async function rate(client) {
  await client.isTold("The game is over");
  await client.opens("general");
  await client.isTold("post the new ratings");
  await client.types("/leaderboard show");
  await client.sends();
  await client.sees(/Топ игроков.*01\s+1100\s+1\s+1\s+Olha/s);
  await client.isTold("All done");
}

/** @param {Client} client */
async function letGatheringExpire(client) {
  await client.opens("civ-gathering");
  await client.presses(client.message("Game panel"), "Duel");
  await client.presses(client.message("Choose game type"), "Vanilla");
  await client.sees("Duel Vanilla");

  await client.skips("+1 h");
  await client.sees("Autodelete in 2 hours");
  await client.skips("+3 h");
  await card(client).waitFor({ state: "detached" });
}

/** @param {Client} client */
function card(client) {
  return client.message("🚦Gathering");
}
