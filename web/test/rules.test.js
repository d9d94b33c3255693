// Nim, rows, and rules that the player varies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "stonegames";
import { assertInView, assertNothingCut } from "./boxes.js";
import {
  assertAccessible,
  button,
  changing,
  DESKTOP,
  HOME,
  link,
  move,
  PHONE,
  paste,
  says,
  shared,
  TOUCH_PHONE,
  visit,
} from "./page.js";

const takes = (page, where) => page.locator(where).getByLabel("A move takes");

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen}, rules go from their fields into deals, pastes and links`, async (t) => {
    const page = await visit(t, link(Game.new("nim", [3, 4, 5]), { side: "both" }), options);
    await takes(page, ".side").fill("3 1, 4");
    await page.locator(".side").getByLabel("Loses").check();
    await changing(page, () => button(page, "Deal").click());
    assert.equal((await shared(page)).rules(), "nim:take=1,3,4:last=loses");
    await changing(page, () => paste(page, "7 2"));
    await changing(page, () => move(page, "Take 4 from heap 1").click());
    const [address, saved] = [page.url(), (await shared(page)).save()];
    await assertNothingCut(page);
    await assertAccessible(page);

    await page.goto(HOME + link(Game.vii([1, 2])));
    await says(page, ".play", "Stone Game VII");
    await changing(page, () => paste(page, `Look: ${address}. Your turn!`));
    assert.equal((await shared(page)).save(), saved);
    await says(page, ".play", "Whoever makes the last move loses");
    assert.equal(await takes(page, ".side").inputValue(), "1,3,4");
    await takes(page, ".side").fill("0");
    await button(page, "Deal").click();
    await says(page, "[role=alert]", "from 1 to 2,147,483,647");
  });
}

test("huge heaps are played by a sample of moves or by typing, and solved", async (t) => {
  const page = await visit(t, link(Game.new("nim", [10 ** 9, 123_456_789]), { side: "both" }));
  await move(page, /Take 876,543,211 from heap 1.*: best/).waitFor();
  await button(page, "Hints").click();
  assert.doesNotMatch(await page.locator(".board").textContent(), /876,543,211/);
  await page.getByLabel("any other move").fill("5@2");
  await changing(page, () => page.keyboard.press("Enter"));
  await says(page, ".board", "Heap 2: 123,456,784");

  await takes(page, ".solve").fill("1..3");
  await page.getByLabel("a game to solve").fill("2000000000");
  await button(page, "Solve").click();
  await says(page, ".result", "Bob wins");
});

test("the table of Nim has nim-values", async (t) => {
  const page = await visit(t, link(Game.new("nim:take=1,3,4", [7, 5])));
  await page.getByRole("button", { name: "dp[5] = 3" }).hover();
  await says(page, ".terms", "The least number that is none of these");
  const terms = await page.locator(".terms li").allInnerTexts();
  assert.deepEqual(terms, ["dp[4] = 2", "dp[2] = 0", "dp[1] = 1"]);
  await says(page, ".explanation", "repeat every 7");
});

test("a row's rules go from their fields into the board, its table and the solver", async (t) => {
  const page = await visit(t, link(Game.new("row", [4, -10, -20, 7]), { side: "both" }), PHONE);
  await page.locator(".side").getByLabel("Front").check();
  await takes(page, ".side").fill("1-3");
  await changing(page, () => page.keyboard.press("Enter"));
  assert.equal((await shared(page)).rules(), "row:take=1..3:from=front");
  await says(page, ".terms h3", /^dp\[0\] =/);
  assert.equal(await page.locator(".move").count(), 3);

  await button(page, "10,000").waitFor();
  await page.locator(".solve").getByLabel("Front").check();
  await button(page, "10,000,000").waitFor();
});

test("a stone that both ends reach is played by pointing, by touch and by keyboard", async (t) => {
  const game = Game.new("row", [4, -10, -20, 7, 1, 2, 3]);
  const page = await visit(t, link(game, { side: "both" }), TOUCH_PHONE);
  const stone = (index) => page.locator(".stones > li").nth(index).getByRole("button");
  const choice = (name) => page.locator(".menu").getByRole("button", { name });
  await stone(5).tap();
  await choice("Take 6 stones from the left").waitFor();
  await assertInView(page, ".menu .move");
  await assertNothingCut(page);
  await assertAccessible(page);
  await changing(page, () => choice("Take 2 stones from the right").tap());
  await stone(0).click();
  await changing(page, () => choice("from the left").click());

  await stone(3).press("Enter");
  await page.keyboard.press("Escape");
  await stone(3).and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".menu :focus").waitFor();
  const wanted = choice("from the right").and(page.locator(":focus"));
  if (!(await wanted.count())) await page.keyboard.press("ArrowRight");
  await changing(page, () => page.keyboard.press("Enter"));
  await page.locator(".stones .move:focus").waitFor();
  for (const key of ["2r", "1l", "2r"]) game.play(game.parseMove(key));
  assert.equal((await shared(page)).save(), game.save());
});
