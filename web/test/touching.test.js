// On a phone, the result of each action is on the screen, and the page does what it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "stonegames";
import { assertInView } from "./boxes.js";
import {
  atRest,
  button,
  changing,
  DESKTOP,
  follow,
  HOME,
  link,
  linkField,
  move,
  paste,
  played,
  SMOOTH,
  says,
  shared,
  TOUCH_PHONE,
  visit,
} from "./page.js";

const ROW = [5, 3, 1, 4, 2];
const BOTH = { side: "both" };
const span = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const TALL = Game.new("nim:take=1,3,4", span(13, 32));
const open = (t, game, options) => visit(t, link(game, BOTH), { ...TOUCH_PHONE, ...options });
const takes = (page) => page.locator(".side").getByLabel("A move takes");

async function assertSeenAfter(page, action, selector) {
  await changing(page, action);
  await atRest(page);
  await assertInView(page, selector);
}

const isTall = (page) =>
  page.locator(".stage").evaluate((stage) => stage.offsetHeight > innerHeight);

test("Back shows a tall board, and Enter plays no stone unseen", async (t) => {
  const page = await open(t, Game.ring(ROW), SMOOTH);
  await assertSeenAfter(page, () => paste(page, span(901, 1000).join(" ")), ".move:focus");
  assert.ok(await isTall(page));
  await assertSeenAfter(page, () => button(page, "Deal").tap(), ".move:focus");
  const scrollAway = () =>
    page.locator("footer").evaluate((end) => end.scrollIntoView({ behavior: "instant" }));
  await scrollAway();
  await assertSeenAfter(page, () => page.goBack(), ".move:focus");

  await scrollAway();
  await page.keyboard.press("Enter");
  await atRest(page);
  await assertInView(page, ".move:focus");
  assert.equal((await shared(page)).historyLen(), 0);
  await changing(page, () => page.keyboard.press("Enter"));
});

for (const [screen, options] of Object.entries({
  phone: {},
  desktop: { ...DESKTOP, isMobile: false },
})) {
  test(`on a ${screen}, Play shows a tall board, whatever is pasted`, async (t) => {
    const page = await open(t, Game.new("nim", [3, 4]), options);
    await takes(page).fill("1,3,4");
    await assertSeenAfter(page, () => paste(page, span(5, 20).join(" ")), ".move:focus");
    assert.ok(await isTall(page));
    const stones = HOME + link(Game.ring(span(1_000_901, 1_001_000)), BOTH);
    await assertSeenAfter(page, () => paste(page, stones), ".move:focus");
  });
}

test("a refused move stays beside its field, and says what is allowed", async (t) => {
  const page = await open(t, Game.new("nim", [100]));
  const field = page.getByLabel("any other move");
  const type = async (text) => {
    await field.fill(text);
    await button(page, "Try it").tap();
  };
  await type("500");
  await says(page, "[role=alert]", "“500” is not a move here. Take how many? The heap has 100");
  await atRest(page);
  await assertInView(page, ".problem, .board input");

  await follow(page, Game.new("nim:take=2..50", [100, 90]));
  await type("1@2");
  await says(page, "[role=alert]", "A move takes “2..50”");
  await changing(page, () => type("take 4 from heap 2"));
  await says(page, ".board", "Heap 2: 86");
});

test("on a tall board, Undo stays under the finger", async (t) => {
  const page = await open(t, played(TALL.clone(), 1, 1));
  assert.ok(await isTall(page));
  await assertSeenAfter(page, () => button(page, "Undo").tap(), ".buttons > :focus");
  assert.equal((await shared(page)).historyLen(), 2);
  assert.equal(await linkField(page, "at"), "1");
});

test("rules in the panel are said not to be in play, until Enter restarts the game", async (t) => {
  const page = await open(t, Game.new("nim", [3, 4, 5]));
  await takes(page).fill("1,2");
  await page.locator(".side").getByLabel("Loses").tap();
  await says(page, ".side", "The game on the board has other rules");
  await changing(page, () => page.keyboard.press("Enter"));
  assert.equal((await shared(page)).save(), Game.new("nim:take=1,2:last=loses", [3, 4, 5]).save());
  assert.equal(await button(page, "Restart it with these").count(), 0);
  await changing(page, () => page.goBack());
  assert.equal(await takes(page).inputValue(), "");
  assert.ok(await page.locator(".side").getByLabel("Wins").isChecked());
});

test("moves may be listed as people write them, and a refusal names its field until it is mended", async (t) => {
  const page = await open(t, Game.new("nim", [3, 4, 5]));
  for (const [typed, word] of [
    ["1-3", "nim:take=1..3"],
    ["1,3,4,", "nim:take=1,3,4"],
    ["1 to 3", "nim:take=1..3"],
    ["Any", "nim"],
    ["2 or 5", "nim:take=2,5"],
  ]) {
    await takes(page).fill(typed);
    await changing(page, () => button(page, "Restart it with these").tap());
    assert.equal((await shared(page)).rules(), word);
  }
  await takes(page).fill("1,x");
  await button(page, "Deal").tap();
  await says(page, "[role=alert]", "“A move takes” cannot be that");
  await takes(page).fill("1,2");
  await page.locator(".problem").waitFor({ state: "detached" });
});

test("a pasted save keeps Both, and a key that is held plays one move", async (t) => {
  const page = await open(t, Game.vii(ROW));
  await changing(page, () => paste(page, played(Game.ends(span(1, 9)), 0).save()));
  assert.equal(await linkField(page, "side"), "both");
  await changing(page, () => page.keyboard.down("Enter"));
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await atRest(page);
  }
  assert.equal((await shared(page)).historyLen(), 2);
});

test("a save or a link opens with other text round it", async (t) => {
  const page = await open(t, Game.vii(ROW));
  for (const [i, wrap] of [
    (game) => `${game.save()}\n-- \nSent from my phone`,
    (game) => `\`\`\`\n${game.save()}\`\`\``,
    (game) => `See ${HOME}${link(game)}.`,
  ].entries()) {
    const game = Game.ends([i, 7, 2]);
    await changing(page, () => paste(page, wrap(game)));
    assert.equal((await shared(page)).save(), game.save());
  }
  await page.goto(`${HOME}#game=${Game.iv(9).save().trim().replace(/\s+/g, "+")}.`);
  await says(page, ".board", "9 stones left");
});

test("a cell of one number opens a game with its guess still to make", async (t) => {
  const page = await open(t, Game.guess(1, 4));
  for (const only of [1, 3]) {
    const cell = page.getByRole("button", { name: `dp[${only}][${only}] =` });
    await cell.tap();
    await changing(page, () => cell.tap());
    await move(page, `Guess ${only}`).waitFor();
  }
});

test("one heap is asked about as one, and has stars, and II starts with nothing taken", async (t) => {
  const page = await open(t, Game.new("nim", [7]));
  await says(page, ".status", "Take how many?");
  const star = (badge) => getComputedStyle(badge, "::before").display;
  assert.equal(await page.locator(".board .badge.best").evaluate(star), "block");
  await follow(page, Game.ii(ROW));
  assert.doesNotMatch(await page.locator(".board").innerText(), /Most taken/);
  await move(page, "Take 2").tap();
  await says(page, ".board", "Most taken at once: 2");
});

test("the card on greed stays for a large game, and the strategy can be read", async (t) => {
  const page = await open(t, Game.guess(1, 1001));
  await says(page, ".lines", /first goes wrong/);
  const size = (small) => Number.parseFloat(getComputedStyle(small).fontSize);
  assert.ok((await page.locator(".node small").first().evaluate(size)) >= 12);
  await follow(page, Game.new("nim:take=1", [5000]));
  await says(page, ".lines", "too long to play out");
});
