// The page acts on what the user sees, and tells a player what to do.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "stonegames";
import { assertNothingCut } from "./boxes.js";
import {
  button,
  changing,
  follow,
  link,
  linkField,
  move,
  PHONE,
  paste,
  played,
  reading,
  SMOOTH,
  says,
  shared,
  visit,
} from "./page.js";

const ROW = [5, 3, 1, 4, 2];
const open = (t, game, fields, options) => visit(t, link(game, fields), { ...SMOOTH, ...options });
const cell = (page, name) => page.locator(".heat").getByRole("button", { name: `${name} =` });

test("a question goes when its text is edited", async (t) => {
  const page = await open(t, Game.vii(ROW));
  for (const [label, action] of [
    ["or a saved game", "Play"],
    ["a game to solve", "Solve"],
  ]) {
    await page.getByLabel(label).fill("4\n3\n1\n4\n2");
    await button(page, action).click();
    await reading(page, "It is no count").waitFor();
    await page.getByLabel(label).press("9");
    await page.locator(".readings").waitFor({ state: "detached" });
  }
});

test("the moves that lead to a cell are nobody's mistakes, and change no later game", async (t) => {
  const page = await open(t, Game.vii(ROW));
  await changing(page, () => cell(page, "dp[1][4]").click());
  await says(page, ".seat.second", "you");
  await says(page, ".review", "No mistakes");
  await changing(page, () => button(page, "Deal").click());
  assert.deepEqual([await linkField(page, "side"), await linkField(page, "v")], ["first", "4"]);
});

test("choosing Both plays no move, and keeps a challenge", async (t) => {
  const page = await open(t, Game.vii(ROW), { challenge: "yes" });
  await changing(page, () => page.getByRole("radio", { name: "Alice" }).press("ArrowRight"));
  assert.equal(await linkField(page, "side"), "both");
  await says(page, ".verdict", "find a best move");
  assert.equal(await page.locator(".board .badge").count(), 0);
});

test("IV deals a pile that can be won", async (t) => {
  const page = await open(t, Game.iv(50), { side: "second" });
  for (let [deals, last] = [0, 50n]; deals < 3; deals++) {
    await button(page, "Deal").click();
    const isNew = (old) => !location.hash.includes(`pile+${old}+`);
    await page.waitForFunction(isNew, `${last}`);
    [last] = (await shared(page)).setupNumbers();
    assert.equal(Game.iv(last).margin(), -1n);
  }
});

test("a double click is one move", async (t) => {
  const page = await open(t, Game.iv(50), { side: "both" });
  await move(page, "Take 1,").dblclick({ delay: 150 });
  await changing(page, () => page.getByLabel("Easy").click());
  assert.equal((await shared(page)).historyLen(), 1);
  await follow(page, Game.guess(1, 1000), { side: "first" });
  await page.getByLabel("any other guess").fill("500");
  await button(page, "Try it").dblclick();
  await page.locator(".moves li").nth(1).waitFor();
  assert.equal(await page.locator(".problem").count(), 0);
});

test("with hints off, the review gives no values", async (t) => {
  const page = await open(t, played(Game.vii(ROW), 0, 0), { side: "both" });
  await says(page, ".review", "loses 3");
  await button(page, "Hints").click();
  await changing(page, () => page.locator(".moves button").first().click());
  assert.doesNotMatch(
    await page.locator(".review, .status").allInnerTexts().then(String),
    /lose|by/,
  );
});

test("a refusal says what a player can do", async (t) => {
  const page = await open(t, Game.ends(ROW));
  await paste(page, "1 ".repeat(500));
  await says(page, "[role=alert]", /board holds 100 stones.*“Solve a big one”, below/);
  await paste(page, "1 99999999999");
  await says(page, "[role=alert]", "2,147,483,647");

  await follow(page, Game.guess(1, 10n ** 12n));
  const field = page.getByLabel("any other guess");
  await field.fill("0");
  await field.press("Enter");
  await says(page, "[role=alert]", "“0” is not a move here. Guess from 1 to 1,000,000,000,000");
  assert.equal(await field.inputValue(), "0");
  await field.fill("10^9");
  await field.press("Enter");
  await says(page, ".board", "Is it 1,000,000,000?");
});

test("a file that has changed is asked for again, and a huge one is refused unread", async (t) => {
  const page = await open(t, Game.v(ROW));
  const folder = mkdtempSync(join(tmpdir(), "stones-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const choose = (where, text) => {
    writeFileSync(join(folder, "a.txt"), text);
    return page.locator(where).getByLabel("Choose a file").setInputFiles(join(folder, "a.txt"));
  };
  await choose(".solve", "1 two");
  await says(page, ".result", "“two”");
  writeFileSync(join(folder, "a.txt"), "1 2 3 4 5 6");
  await button(page, "Solve").click();
  await says(page, ".result", "Choose it again");
  await choose(".side", "1 ".repeat(2 ** 22));
  await says(page, ".side [role=alert]", "The board reads 4 MiB");
});

test("each reading shows the game that it gives", async (t) => {
  const page = await open(t, Game.guess(1, 10), {}, PHONE);
  await paste(page, "1 to 1,000");
  await reading(page, "The numbers from 1 to 1,000").waitFor();
  await follow(page, Game.ends(ROW));
  await paste(page, `year,${"weight".repeat(20)}\n2019,40\n2023,15\n2024,70`);
  await reading(page, "3 stones: 40 15 70").waitFor();
  assert.doesNotMatch(await page.locator(".readings").innerText(), /`/);
  await assertNothingCut(page);
});

test("a save is found below other words, and a problem's example gets its answer", async (t) => {
  const page = await open(t, Game.ii(ROW));
  await paste(page, "Input: piles = [2,7,9,4,4]");
  await says(page, ".status", "Alice scores 10, and Bob 16");
  await paste(page, `Here is our game:\n${Game.ends(ROW).save()}`);
  await says(page, ".play", "LeetCode 486 and 877");
});

test("the table explains the ring's answer, and names its cells in full", async (t) => {
  const page = await open(t, Game.ring([1, 2, 4]));
  await says(page, ".terms .chosen", "4 − dp[0][1] = 4 − 1 = 3");
  await says(page, ".table", "stone 1 is a[0]");
  await follow(page, Game.new("ring:handicap=fair", [1, 2, 5]));
  await says(page, ".terms .chosen", "5 − dp[0][1] = 5 − 1 = 4");
  await follow(page, Game.ends([7]));
  await says(page, ".terms h3", "dp[0][0] = 7");
  await follow(page, Game.guess(1000, 1003));
  await says(page, ".terms", "max(1000, 0)");
  await follow(page, Game.ends([1, 1, 1, 1]));
  await says(page, ".explanation", "add up to 2 and 2");
  assert.doesNotMatch(await page.locator(".explanation").innerText(), /odd total/);
});

test("the lesson names its rules, and runs on to the mistake", async (t) => {
  const page = await open(
    t,
    Game.ends([16, 1, 13, 20, 4, 6, 14, 15, 14, 11, 11, 14, 7, 15, 17, 5]),
  );
  await page.locator(".pair .loss").waitFor();
  await says(page, ".lines", /first goes wrong at move 13.*it is better to/);
  await follow(page, Game.deal("vi", 8, 1));
  await says(page, ".lines", "Greed by the sum of both values never does: it is best play");
});
