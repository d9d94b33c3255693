// The built page, end to end in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, Game, guessCost, guessMove, LEFT } from "stonegames";
import {
  assertAccessible,
  button,
  HOME,
  link,
  move,
  NARROW_PHONE,
  paste,
  playBest,
  says,
  shared,
  visit,
} from "./page.js";

const ROW = [5, 3, 1, 4, 2];

for (const [index, { kind, title, rules, isAlone }] of GAMES.entries()) {
  test(`${kind}: following the hints wins what the library promises`, async (t) => {
    const page = await visit(t, "", index % 2 ? NARROW_PHONE : {});
    await page.getByTitle(title, { exact: true }).click();
    await says(page, ".play", rules);
    if (!isAlone) await page.getByLabel("Both").check();
    const margin = (await shared(page)).margin();
    for (let moves = 0; !(await shared(page)).isOver(); moves++) {
      await playBest(page);
      await page.locator(".moves li").nth(moves).waitFor();
      if (moves > 0) continue;
      await page.locator(".explanation").waitFor();
      await assertAccessible(page);
    }
    await says(page, ".status", "Game over");
    await says(page, ".review", "No mistakes");
    const { first, second } = (await shared(page)).scores();
    assert.equal(first - second, margin);
  });
}

test("a mistake is punished, marked, revisited and mended", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { level: "perfect" }));
  assert.deepEqual(await page.locator(".board .badge").allInnerTexts(), ["+3", "+6"]);
  await move(page, "from the left").click();
  await says(page, ".status", "Bob’s last move");
  assert.deepEqual([...(await shared(page)).review()], [3n, 0n]);
  await button(page, "Hints").click();
  assert.equal(await page.locator(".board .badge").count(), 0);
  await assertAccessible(page);
  await button(page, "Hints").click();

  await page.locator(".graph").getByRole("button", { name: "loses 3" }).click();
  await says(page, ".status", "“Remove 5 from the left”, which loses 3. Alice wins by 6");
  await page.reload();
  await says(page, ".status", "Alice wins by 6");
  await button(page, "Redo").click();
  await says(page, ".status", "Bob’s last move");
  await button(page, "Undo").click();
  await move(page, "Remove 2 from the right").click();
  await says(page, ".review", "No mistakes");
});

test("the computer opens for a user who plays second, and waits during a review", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { level: "perfect" }));
  await page.getByRole("radio", { name: "Bob" }).check();
  await says(page, ".status", "Alice’s last move: Remove 2");
  await page.locator(".moves button").click();
  await button(page, "Play on from here").click();
  await says(page, ".status", "Bob to move. Left or right?");
});

test("an easy opponent makes mistakes", async (t) => {
  const page = await visit(t, link(Game.vii([]), { side: "second", level: "easy" }));
  for (let high = 100; !(await page.locator(".mistake.first").count()); high--) {
    assert.ok(high > 80);
    await page.goto(HOME + link(Game.guess(1, high), { side: "second", level: "easy" }));
    await says(page, ".crumbs", `1 to ${high}`);
    await move(page, "Say correct").waitFor();
  }
});

test("a whole game is played by keyboard", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { level: "perfect" }));
  const focused = (name) => move(page, name).and(page.locator(":focus"));
  for (let i = 0; i <= GAMES.length; i++) await page.keyboard.press("Tab");
  for (let turn = 0; turn < 2; turn++) {
    await focused("Remove").waitFor();
    if (!(await focused(": best").count())) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await page
      .locator(".moves li")
      .nth(2 * turn + 1)
      .waitFor();
  }
  await page.keyboard.press("Space");
  await says(page, ".status", "Game over. Alice wins by 6.");
  await page.keyboard.press("Control+z");
  await says(page, ".status", "Alice to move. Left or right?");
  await page.keyboard.press("Control+Shift+z");
  await says(page, ".status", "Game over");
});

test("a tie in V, a huge sum in VIII and an empty game are drawn", async (t) => {
  const page = await visit(t, link(Game.v([1, 1, 2])), NARROW_PHONE);
  await move(page, "Split 1 1 | 2").click();
  await move(page, "Keep the left").click();
  await move(page, "Split 1 | 1").waitFor();
  await page.goto(HOME + link(Game.viii([2e9, 2e9, -5, 1]), { side: "both" }));
  await move(page, "Merge the first 2").click();
  await says(page, ".board", "4,000,000,000");
  await assertAccessible(page);
  await paste(page, "[]");
  await says(page, ".status", "Game over. A draw.");
});

test("the guessing game shows each guess's cost and the strategy, up to 10^17", async (t) => {
  const page = await visit(t, link(Game.guess(1, 10), { side: "both" }));
  await move(page, "Guess 7 (Guesser pays 16: best)").waitFor();
  await move(page, "Guess 5 (Guesser pays 21").waitFor();
  await page.locator(".tree").getByRole("button", { name: "1 to 6" }).click();
  await says(page, ".root", `Guess ${guessMove(1, 6)}`);
  await page.locator(".crumbs button").first().click();
  await says(page, ".root", "cost 16");

  await paste(page, "1..10^17");
  await says(page, ".root", guessCost(1, 10n ** 17n).toLocaleString("en"));
  await page.getByLabel("any other guess").fill("12.5");
  await button(page, "Try it").click();
  await says(page, ".play [role=alert]", "not a move");
  await page.getByLabel("any other guess").fill("99,999,999,999,999,999");
  await button(page, "Try it").click();
  await says(page, ".board", "Is it 99,999,999,999,999,999?");
});

test("games are solved against the clock, and a long solve is cancelled", async (t) => {
  const page = await visit(t, link(Game.ring(ROW), { side: "both" }));
  await button(page, "10,000,000").click();
  await page.locator(".move").first().click();
  await says(page, ".status", "Alice’s last move");
  await button(page, "Cancel").click();
  await says(page, ".result", "Cancelled");

  const game = page.locator(".solve").getByLabel(/^Game/);
  await game.selectOption("vii");
  await button(page, "10,000,000").click();
  await says(page, ".result", /Solved exactly in [\d.]+ m?s/);
  await page.getByLabel("a game to solve").fill("stones = [5, 3, 1, 4, 2]");
  await button(page, "Solve").click();
  await says(page, ".result", "Alice wins by 6");
  await assertAccessible(page);
  await page.getByLabel("a game to solve").fill("5 3\n1.5");
  await button(page, "Solve").click();
  await says(page, ".result [role=alert]", "Line 2, column 1");
  assert.equal(await page.locator(".answer").count(), 0);

  await game.selectOption("guess");
  await button(page, "10 to the 17").click();
  await says(page, ".result", guessCost(1, 10n ** 17n).toLocaleString("en"));
});

test("the link is copied, and no game is lost to a deal or another tab", async (t) => {
  const page = await visit(t, link(Game.vii(ROW)), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  await page.getByRole("slider", { name: "stones" }).fill("12");
  await button(page, "Deal").click();
  await page.locator(".stones li").nth(11).waitFor();
  await page.goBack();
  await move(page, "from the right (Alice wins by 6").waitFor();
  await button(page, "Ring").click();
  await page.locator(".circle").waitFor();
  await button(page, "VII").click();
  await move(page, "from the right (Alice wins by 6").waitFor();
});

test("a damaged link or bad input is explained as text, and the game stays", async (t) => {
  const game = Game.vii(ROW);
  game.play(LEFT);
  const good = link(game, { side: "second" });
  const page = await visit(t, good);
  const markup = "<b>5</b>";
  const assertKept = async (message) => {
    await says(page, "[role=alert]", message);
    assert.equal(await page.locator("b").count(), 0);
    assert.equal((await shared(page)).save(), game.save());
    await says(page, ".status", "Alice’s last move: Remove 5");
  };
  for (const [fragment, message] of [
    [good.slice(0, -12), /cut off.*line \d+, column \d+/],
    [good.replace("5+3", "6+3"), /checksum/],
    [good.replace("second", markup), `side is “${markup}”`],
    [`${good}&at=2`, "move 2 of 1"],
    [`${good}&strength=101`, "above 100"],
    [`${good}&at=-1`, "not a number"],
    ["#side=first", "holds no game"],
    [`${good}&v=5`, "later version"],
    [link(Game.vii(new Int32Array(101))), "holds 100 stones"],
  ]) {
    await page.goto(HOME + fragment);
    await assertKept(message);
  }
  await page.goto("about:blank");
  await page.goto(`${HOME}#game=%E0%A4`);
  await assertKept("That link could not be opened");
  await paste(page, `1 ${markup}`);
  await assertKept(`Line 1, column 3: “${markup}” is not a number`);
  await assertAccessible(page);
});
