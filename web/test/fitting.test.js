// Every board fits the screen, and the keyboard's focus stays with the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, Game } from "stonegames";
import { assertInView, assertNothingCut, countInView } from "./boxes.js";
import {
  assertAccessible,
  button,
  changing,
  DESKTOP,
  follow,
  link,
  move,
  PHONE,
  paste,
  played,
  says,
  shared,
  visit,
} from "./page.js";

const stones = (count, greatest) =>
  Array.from({ length: count }, (_, i) => greatest - ((i * i * 7919 + i * 104729) % greatest));
const stoneGame = ({ kind, shape }, count, greatest) =>
  Game.new(kind, stones(shape === "values" ? 2 * count : count, greatest));

function advanced(game, moves) {
  for (let i = 0; i < moves && !game.isOver(); i++) game.play(game.moveAtLevel("greedy", 0));
  return game;
}

function* boards(info) {
  yield Game.deal(info.kind, 0, 1);
  if (info.shape === "pile") yield* [Game.iv(99), Game.iv(1000)];
  else if (info.layout === "heaps") {
    yield* [Game.new("nim", [12, 12, 12, 12, 12]), Game.new("nim:take=1,3,4", [99, 40, 7])];
    yield* [Game.new("nim", [2 ** 31 - 1, 10 ** 9]), Game.new("nim:take=1..3", [21])];
  } else if (info.shape === "range") {
    for (const high of [100, 200, 10n ** 17n]) yield Game.guess(1, high);
    yield advanced(Game.guess(1, 10n ** 17n), 40);
    yield Game.guess(10n ** 17n - 99n, 10n ** 17n);
  } else {
    yield* [stoneGame(info, 20, 999), stoneGame(info, 100, 999)];
    yield advanced(stoneGame(info, 8, 2 ** 31 - 1), 3);
  }
  if (info.kind === "ring") {
    for (const count of [1, 2, 3, 12, 16, 25, 30, 41, 60]) yield stoneGame(info, count, 99);
  }
}

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen}, every move is in view, and nothing is cut or covered`, async (t) => {
    const page = await visit(t, "", options);
    for (const info of GAMES) {
      for (const game of boards(info)) {
        const what = game.save().slice(0, 70);
        await follow(page, game);
        await page.locator(".explanation").waitFor();
        await assertNothingCut(page, what);
        if (!game.isOver()) await assertInView(page, ".move", what);
      }
    }
  });

  test(`on a ${screen}, 100 huge stones are folded round the play, or scroll only down`, async (t) => {
    const page = await visit(t, "", options);
    for (const info of GAMES.filter(({ layout }) => layout === "row" || layout === "ring")) {
      const hasFewMoves = ["ends", "ii", "iii", "vii", "ring"].includes(info.kind);
      const game = advanced(stoneGame(info, 100, 2 ** 31 - 1), hasFewMoves ? 3 : 0);
      await follow(page, game);
      await assertNothingCut(page, info.kind);
      const { all, inView } = await countInView(page, ".move");
      const playable = new Set(Array.from(game.legalMoves(), (it) => game.moveEffect(it).piece));
      assert.equal(all, playable.size);
      assert.ok(hasFewMoves ? inView === all : inView > 20, `${info.kind}: ${inView} of ${all}`);
    }
    await follow(page, advanced(Game.ring(stones(100, 2 ** 31 - 1)), 3));
    await button(page, "Show all 100 stones").click();
    await page.locator(".face").nth(99).waitFor();
  });

  test(`on a ${screen}, many mistakes, a deep strategy and long answers keep their place`, async (t) => {
    const careless = Game.ends(stones(100, 999));
    while (!careless.isOver()) {
      const best = careless.bestMove();
      careless.play(careless.legalMoves().find((other) => other !== best) ?? best);
    }
    const page = await visit(t, link(careless), options);
    assert.ok((await page.locator(".moves .loss").count()) > 45);
    assert.equal(await page.locator(".mistake").count(), 5);
    await assertNothingCut(page);

    await follow(page, Game.guess(1, 10n ** 17n));
    for (let depth = 0; depth < 6; depth++) {
      const node = page.locator("button.node").first();
      const range = await node.locator("small").first().textContent();
      await node.click();
      await says(page, ".root", range);
    }
    assert.equal(await page.locator(".crumbs button").count(), 3);
    await button(page, "10 to the 17").click();
    await page.locator(".answer").waitFor();
    await assertNothingCut(page);
  });
}

test("on a phone, whatever changes the position brings the board into view", async (t) => {
  const page = await visit(
    t,
    link(played(Game.vii([5, 3, 1, 4, 2]), 0, 0), { side: "both" }),
    PHONE,
  );
  for (const action of [
    () => page.locator(".moves button").last().click(),
    () => button(page, "Deal").click(),
    () => button(page, "Challenge").click(),
    () => paste(page, stones(100, 99).join(" ")),
  ]) {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await changing(page, action);
    await assertInView(page, ".move");
    await assertInView(page, ".move:focus");
  }
  await assertAccessible(page);
});

test("guesses are typed one after another, and may have commas", async (t) => {
  const page = await visit(t, link(Game.guess(1, 1000), { level: "perfect" }));
  await page.getByLabel("any other guess").focus();
  await page.keyboard.type("500\n750\n");
  await page.locator(".moves li").nth(3).waitFor();
  await page.keyboard.type("1,000\n");
  await page.locator(".moves li").nth(4).waitFor();
  const [first, , second, , third] = (await shared(page)).history();
  assert.deepEqual([first, second, third], [500n, 750n, 1000n]);

  await follow(page, Game.guess(1, 1000));
  await page.getByLabel("any other guess").focus();
  await page.keyboard.type("500\n");
  await page.locator(".choice:focus").waitFor();
  await move(page, "Say higher").press("Enter");
  await page.locator(".board input:focus").waitFor();
});

test("the focus stays on a move in view, through play, undo, review and messages", async (t) => {
  const page = await visit(t, link(Game.ends(stones(100, 999))), PHONE);
  const isFocusOn = async (name) => {
    await move(page, name).and(page.locator(":focus")).waitFor();
    await assertInView(page, ":focus");
  };
  await move(page, "from the right").press("Enter");
  await says(page, ".status", "Bob’s last move");
  await isFocusOn("from the right");

  await page.evaluate(() => document.activeElement.blur());
  await changing(page, () => page.keyboard.press("Control+z"));
  await isFocusOn("from the right");
  await page.keyboard.press("ArrowLeft");
  await isFocusOn("from the left");
  await changing(page, () => page.keyboard.press("Control+Shift+z"));
  await isFocusOn("from the left");

  await page.locator(".moves button").last().click();
  await button(page, "Play on from here").press("Enter");
  await isFocusOn("from the");
  await paste(page, "five");
  await button(page, "Dismiss").press("Enter");
  await isFocusOn("from the");
});
