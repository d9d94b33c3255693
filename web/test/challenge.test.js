// Games that are worth playing: fair deals, challenges, and an opponent of any strength.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, Game, LEFT, RIGHT } from "stonegames";
import { assertInView, assertNothingCut } from "./boxes.js";
import {
  assertAccessible,
  button,
  changing,
  chooseTab,
  follow,
  link,
  linkField,
  move,
  paste,
  played,
  says,
  shared,
  TOUCH_PHONE,
  visit,
} from "./page.js";

const ROW = [5, 3, 1, 4, 2];
const handicap = (page) => page.locator(".side").getByLabel("The second player starts with");
const deal = (page) => changing(page, () => button(page, "Deal").tap());

test("a dealt game against the computer is fair and says so, and typed stones stay as typed", async (t) => {
  const page = await visit(t, "", TOUCH_PHONE);
  assert.equal((await shared(page)).margin(), 0n);
  await chooseTab(page, "VII");
  await deal(page);
  const fair = await shared(page);
  assert.equal(fair.margin(), 0n);
  await says(page, ".play", `starts with ${fair.scores().second} point`);
  await says(page, ".play", "This game is fair");
  await says(page, ".seat.second", `${fair.scores().second}`);

  await changing(page, () => paste(page, ROW.join(" ")));
  assert.equal((await shared(page)).save(), Game.vii(ROW).save());
  await handicap(page).fill("−2");
  await deal(page);
  assert.equal((await shared(page)).rules(), "vii:handicap=-2");
  await handicap(page).fill("");
  await changing(page, () => page.getByLabel("Both").tap());
  await deal(page);
  assert.equal((await shared(page)).rules(), "vii");
});

test("every game deals its hardest challenge, which gives nothing away", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { side: "second" }), TOUCH_PHONE);
  for (const { title } of GAMES) {
    await changing(page, () => page.getByTitle(title, { exact: true }).tap());
    // The size of a deal has no say in it, so the least one does no harm.
    await page.getByRole("slider").first().press("Home");
    await page.getByLabel("Difficulty").fill("5");
    await changing(page, () => button(page, "Challenge").tap());
    await says(page, ".verdict", "find a best move at every turn");
    assert.equal(
      await page.locator(".board .badge, .heat, .explanation, .lines, .tree").count(),
      0,
    );
    assert.equal(await linkField(page, "side"), "first");
    await assertNothingCut(page, title);
  }
  await page.locator(".side").getByLabel("A move takes").fill("40");
  await button(page, "Challenge").tap();
  await says(page, "[role=alert]", "no challenge of difficulty 5 that fits the board. Try a lower");
});

test("a move that gives a challenge away is shown at once, at any turn, and tried again", async (t) => {
  const game = Game.ends([3, 9, 1, 2, 8, 1]);
  const page = await visit(t, link(game, { challenge: "yes", level: "greedy" }), {
    ...TOUCH_PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const [start, goal] = [page.url(), game.margin()];
  assert.ok(await page.getByLabel("Perfect").isChecked());
  const stone = (side) => move(page, side === LEFT ? "from the left" : "from the right");
  let tries = 0;
  for (let now = game; !now.isOver(); now = await shared(page)) {
    const wrong = [...now.scoredMoves()].find(([, margin]) => margin < goal)?.[0];
    if (wrong !== undefined) {
      await stone(wrong).tap();
      await says(page, ".verdict", /loses \d+\..*Try again/);
      await assertInView(page, ".verdict");
      assert.equal(await page.locator(".board .badge").count(), 1);
      assert.equal((await shared(page)).save(), now.save());
      if (tries++ === 0) await assertAccessible(page);
    }
    await stone(now.bestMove()).tap();
    await page
      .locator(".moves li")
      .nth(now.historyLen() + 1)
      .waitFor();
    if (now.historyLen() < 4) assert.equal(await page.locator(".board .badge").count(), 0);
  }
  assert.ok(tries > 1);
  await says(page, ".verdict", "Challenge met");
  assert.equal((await shared(page)).margin(), goal);
  await button(page, "Copy the challenge").tap();
  await button(page, "Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), start);

  await follow(page, played(Game.vii(ROW), LEFT, RIGHT), { puzzle: "yes" });
  await says(page, ".verdict", "“Remove 5 from the left” gave the challenge away");
  await changing(page, () => page.getByLabel("Easy").tap());
  assert.equal(await page.locator(".verdict").count(), 0);
});

test("the opponent plays at the strength that is set", async (t) => {
  // Of these 400 moves, one wins.
  const page = await visit(t, link(Game.new("nim", [300, 100]), { side: "both" }), TOUCH_PHONE);
  await page.getByLabel("Custom").tap();
  await changing(page, () => page.getByLabel("Strength").fill("100"));
  await assertAccessible(page);
  await page.getByRole("radio", { name: "Bob" }).tap();
  await says(page, ".status", "Alice’s last move: Take 200 from heap 1");
  await changing(page, () => page.getByLabel("Strength").fill("0"));
  assert.deepEqual(
    [await linkField(page, "strength"), await linkField(page, "level")],
    ["0", null],
  );
  await follow(page, Game.new("nim", [30_000_000, 10_000_000]), { side: "second", strength: 0 });
  await says(page, ".review", "1 mistake");
});
