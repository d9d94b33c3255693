// The table and greedy play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explanation, GAMES, Game, table } from "stonegames";
import {
  assertAccessible,
  changing,
  follow,
  link,
  linkField,
  move,
  PHONE,
  says,
  shared,
  visit,
} from "./page.js";

const ROW = [5, 3, 1, 4, 2];
const cell = (page, name) => page.locator(".heat").getByRole("button", { name: `${name} =` });
const labels = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.ariaLabel));
const words = (text) => text.replace(/\s/g, "");

test("every game shows the library's table and explanation, and plays from a cell", async (t) => {
  const page = await visit(t);
  for (const { kind } of GAMES) {
    const game = Game.deal(kind, kind === "nim" ? 1 : 6, 1);
    await follow(page, game, {});
    const explained = await page.locator(".explanation").textContent();
    assert.equal(words(explained), words(explanation(kind, game.setupNumbers())));
    const drawn = await page
      .locator("[data-cell]")
      .evaluateAll((all) => all.map(({ dataset, textContent }) => [dataset.cell, textContent]));
    if (kind === "vi" || kind === "ix") {
      assert.deepEqual(drawn, []);
      continue;
    }
    const { cells, isTriangle } = table(kind, game.setupNumbers());
    assert.equal(drawn.length, isTriangle ? 21 : cells.length);
    for (const [at, text] of drawn) assert.equal(BigInt(text.replace("−", "-")), cells[at]);

    const target = page.locator("[data-cell][aria-disabled=false][aria-current=false]").nth(1);
    const at = await target.getAttribute("data-cell");
    await changing(page, () => target.click());
    assert.equal((await shared(page)).cell(), Number(at));
    assert.equal(await page.locator(".heat [aria-current=true]").getAttribute("data-cell"), at);
    assert.ok((await page.locator(".move").count()) > 0, `${kind}: the user is to move`);
  }
});

test("the table follows the game, and shows what a cell is made from", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { side: "both" }));
  await says(page, ".terms", "dp[0][4] = 6");
  await changing(page, () => move(page, "from the left").click());
  assert.deepEqual(await labels(page, ".heat [aria-current=true]"), ["dp[1][4] = 7"]);
  const game = (await shared(page)).save();

  await cell(page, "dp[0][2]").hover();
  await says(page, ".terms .chosen", "8 − dp[0][1] = 8 − 5 = 3");
  await says(page, ".terms", "4 − dp[1][2] = 4 − 3 = 1");
  assert.deepEqual(await labels(page, ".heat .source"), ["dp[0][1] = 5", "dp[1][2] = 3"]);
  await assertAccessible(page);

  await cell(page, "dp[0][2]").press("ArrowDown");
  await says(page, ".terms h3", "dp[1][2] = 3");
  await changing(page, () => page.keyboard.press("Enter"));
  assert.deepEqual((await shared(page)).range(), { low: 1n, high: 2n });
  await changing(page, () => page.goBack());
  assert.equal((await shared(page)).save(), game);
});

test("a finger points with one tap and plays with two, but not where no play leads", async (t) => {
  const page = await visit(t, link(Game.ii(ROW)), { ...PHONE, hasTouch: true });
  await cell(page, "dp[0][3]").tap({ force: true });
  await says(page, ".terms", "No play reaches this cell");
  await cell(page, "dp[0][3]").tap({ force: true });
  await cell(page, "dp[2][2]").tap();
  await says(page, ".terms h3", "dp[2][2]");
  assert.equal((await shared(page)).historyLen(), 0);
  await changing(page, () => cell(page, "dp[2][2]").tap());
  assert.deepEqual([...(await shared(page)).history()], [2n]);
  assert.equal(await linkField(page, "side"), "second");
});

test("greedy play stands beside best play, and a large game keeps its recurrence", async (t) => {
  const page = await visit(t, link(Game.ends([3, 2, 10, 4])));
  await says(
    page,
    ".lines",
    /Greedy play first goes wrong at move 1.*Alice takes 4.*better to take 3/,
  );
  assert.deepEqual(await page.locator(".pair h3 + p").allInnerTexts(), [
    "Alice wins by 7.",
    "Bob wins by 5.",
  ]);
  await follow(page, Game.guess(1, 200));
  await says(page, ".table", "Deal a smaller game");
  await says(page, ".explanation", "min over guesses");
  const [best, halving] = (await page.locator(".pair h3 + p").allInnerTexts()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  assert.ok(best === 952 && halving > best);
});
