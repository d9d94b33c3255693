// The result of each action comes into view, with the focus, while scrolling is smooth.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "stonegames";
import { assertInView } from "./boxes.js";
import {
  atRest,
  button,
  changing,
  DESKTOP,
  HOME,
  link,
  move,
  paste,
  SMOOTH,
  says,
  shared,
  visit,
} from "./page.js";

const SHORT_PHONE = { ...SMOOTH, viewport: { width: 390, height: 720 } };
const ROW = [5, 3, 1, 4, 2];

async function assertShown(page, ...selectors) {
  await page.locator(selectors[0]).first().waitFor();
  await atRest(page);
  for (const selector of selectors) await assertInView(page, selector);
}

test("Back shows the earlier board, with the focus on a move", async (t) => {
  const page = await visit(t, link(Game.vii(ROW), { side: "both" }), SHORT_PHONE);
  await changing(page, () => move(page, "from the left").press("Enter"));
  await button(page, "Deal").focus();
  await atRest(page);
  await changing(page, () => page.keyboard.press("Enter"));
  await changing(page, () => page.goBack());
  await assertShown(page, ".move:focus-visible", ".stage");
});

for (const [screen, options] of Object.entries({
  phone: SHORT_PHONE,
  desktop: { ...SMOOTH, ...DESKTOP },
})) {
  test(`on a ${screen}, refusals, questions and answers come into view`, async (t) => {
    const good = link(Game.guess(1, 20));
    const page = await visit(t, good, options);
    await page.locator("footer").scrollIntoViewIfNeeded();
    await page.goto(HOME + good.slice(0, -12));
    await assertShown(page, ".problem:focus");
    await paste(page, "0..10");
    await assertShown(page, ".side .problem:focus");
    await page.getByLabel("a game to solve").fill("1..10");
    await button(page, "Solve").click();
    await assertShown(page, ".answer", ".result:focus");
  });

  test(`on a ${screen}, the end of a game shows its winner, Undo and the focus`, async (t) => {
    const page = await visit(t, "", options);
    await changing(page, () => page.getByLabel("Both").check());
    await page.locator(".move").first().focus();
    await atRest(page);
    while (!(await shared(page)).isOver()) {
      await changing(page, () => page.keyboard.press("Enter"));
      await assertShown(page, ".status", ".stage .buttons", ":focus-visible");
    }
    const outline = (element) => getComputedStyle(element).outlineStyle;
    assert.equal(await page.locator(":focus").evaluate(outline), "solid");
  });

  test(`on a ${screen}, all the sums of a cell are in view`, async (t) => {
    const page = await visit(t, link(Game.guess(1, 20)), options);
    const cell = page.getByRole("button", { name: "dp[1][18] =" });
    await cell.evaluate((it) => it.scrollIntoView({ inline: "center", behavior: "instant" }));
    await page.evaluate(() => scrollBy({ top: -innerHeight / 5, behavior: "instant" }));
    await cell.hover();
    await says(page, ".terms h3", "dp[1][18]");
    await assertShown(page, ".terms li");
    assert.equal(await page.locator(".terms li").count(), 18);
  });
}

test("on a phone, a merged stone stays unfolded, and a wide tree fits", async (t) => {
  const stones = Array(100).fill(2 ** 31 - 1);
  const page = await visit(t, link(Game.viii(stones), { side: "both" }), SHORT_PHONE);
  await changing(page, () => move(page, "Merge the first 5 stones").click());
  await assertShown(page, ".merged");
  await page.goto(HOME + link(Game.guess(1, 10n ** 17n)));
  await page.locator(".node").nth(2).waitFor();
  await atRest(page);
  await page.locator(".tree").evaluate((tree) => tree.scrollIntoView({ block: "center" }));
  await assertShown(page, ".node");
});

test("a long review is one stop for Tab, and says how many mistakes its graph marks", async (t) => {
  const game = Game.ends(Array.from({ length: 100 }, (_, i) => (i * i) % 97));
  while (!game.isOver()) game.play(game.stonesLen() === 1 ? 0n : 1n - game.bestMove());
  const page = await visit(t, link(game), SMOOTH);
  await says(page, ".review", /\d+ mistakes, 5 of them on the graph/);
  await page.locator(".moves [tabindex='0']").press("ArrowUp");
  await page.locator(".moves li:nth-child(99) :focus").waitFor();
  for (let i = 0; i < 2; i++) await page.keyboard.press("Tab");
  assert.equal(await page.locator(".moves :focus").count(), 0);
});
