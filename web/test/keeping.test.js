// No game is lost or taken over, and every stored format keeps opening.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, LEFT } from "stonegames";
import {
  button,
  changing,
  chooseTab,
  HOME,
  link,
  linkField,
  move,
  newTab,
  paste,
  played,
  playFirstMove,
  says,
  shared,
  visit,
} from "./page.js";

const RING = link(Game.ring([4, 9, 2, 7, 5, 8]), { side: "both" });
const ENDS = [5, 3, 1, 4, 2, 8, 9, 7];

const address = (page) => page.evaluate(() => location.hash);
const back = (page) => changing(page, () => page.goBack());
const forward = (page) => changing(page, () => page.goForward());

test("each tab keeps its game across a reload", async (t) => {
  const page = await visit(t, RING);
  await playFirstMove(page);
  await playFirstMove(page);
  const ring = await address(page);
  await chooseTab(page, "VII");
  const vii = await address(page);
  await button(page, "Hints").click();
  await page.reload();
  await chooseTab(page, "Ring");
  assert.equal(await address(page), ring);
  assert.equal(await button(page, "Hints").getAttribute("aria-pressed"), "false");
  await chooseTab(page, "VII");
  assert.equal(await address(page), vii);
});

test("the browser's history leads to each game as it is now", async (t) => {
  const page = await visit(t, RING);
  const first = await address(page);
  await changing(page, () => button(page, "Deal").click());
  await playFirstMove(page);
  const dealt = await address(page);
  await chooseTab(page, "II");
  await back(page);
  await forward(page);
  await chooseTab(page, "Ring");
  assert.equal(await address(page), dealt);

  await playFirstMove(page);
  await back(page);
  await page.goBack();
  await page.locator(".moves li").nth(1).waitFor();
  assert.equal((await shared(page)).historyLen(), 2);
  await back(page);
  assert.equal(await address(page), first);
});

test("going back and forth faster than the page overwrites no entry", async (t) => {
  const page = await visit(t, RING);
  for (const name of ["II", "III"]) await chooseTab(page, name);
  await page.evaluate(async () => {
    for (const step of [-1, -1, 1, 1]) {
      history.go(step);
      await new Promise((done) => addEventListener("popstate", done, { once: true }));
    }
  });
  // Changes happen in order, so once this one is made the page has caught up.
  await changing(page, () => page.getByLabel("Easy").click());
  for (const title of ["Stone Game II", "The ring"]) {
    await page.goBack();
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
  }
});

test("side and level belong to each game", async (t) => {
  const page = await visit(t, link(Game.ring([4, 9, 2]), { level: "perfect" }));
  const ring = await address(page);
  await chooseTab(page, "Ends");
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("radio", { name: "Bob" }).check();
  await says(page, ".status", "Bob to move");
  await chooseTab(page, "Ring");
  assert.equal(await address(page), ring);
  await says(page, ".seat.first", "you");
  await chooseTab(page, "Ends");
  assert.deepEqual(
    [await linkField(page, "side"), await linkField(page, "level")],
    ["second", "easy"],
  );
});

test("a pasted game goes on with the user to move, and a pasted link as it says", async (t) => {
  const page = await visit(t, link(Game.vii([1, 2])));
  const game = played(Game.ends(ENDS), LEFT);
  await paste(page, game.save());
  await says(page, ".status", "Bob to move. Left or right?");
  await says(page, ".seat.second", "you");
  const address = HOME + link(game, { side: "both", level: "greedy" });
  await changing(page, () => paste(page, `<${address.slice(0, 70)}\n${address.slice(70)}>`));
  assert.equal((await shared(page)).save(), game.save());
  assert.deepEqual(
    [await linkField(page, "side"), await linkField(page, "level")],
    ["both", "greedy"],
  );
  await paste(page, address.slice(0, -12));
  await says(page, "[role=alert]", "cut off");
});

test("two browser tabs leave each other's games alone", async (t) => {
  const page = await visit(t, RING);
  await playFirstMove(page);
  const ring = await address(page);
  await chooseTab(page, "II");
  const other = await page.context().newPage();
  await other.goto(HOME + link(Game.ring([1, 2, 3]), { side: "both" }));
  await move(other, "stone 1").click();
  await says(other, ".status", "last move");
  await page.reload();
  await chooseTab(page, "Ring");
  assert.equal(await address(page), ring);
});

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  damaged: () => {
    for (const key of ["link", "1-tab-ii", "1-game-#game=", "1-hints"]) {
      sessionStorage.setItem(`stonegames-${key}`, "#game=");
    }
    history.replaceState({ version: 1, id: "#game=" }, "");
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`play goes on with storage that is ${fault}`, async (t) => {
    const page = await newTab(t);
    await page.addInitScript(breakStorage);
    await page.goto(HOME);
    await changing(page, () => page.getByLabel("Both").check());
    await playFirstMove(page);
    const ring = await address(page);
    await chooseTab(page, "II");
    await chooseTab(page, "Ring");
    assert.equal(await address(page), ring);
    await page.reload();
    await says(page, ".status", "last move");
    assert.equal(await address(page), ring);
  });
}

// A sample of each version of each stored format. Add to them, but never change one.
const SAVE = "stonegames+1+game+vii+stones+5+3+1+4+2+moves+0+1+check+2e5f2f1e";
const LINK_1 = `#side=second&level=easy&at=1&game=${SAVE}`;
const LINK_2 = `#v=2&side=second&level=easy&at=1&game=${SAVE}`;
const LINK_3 = `#v=3&side=second&level=easy&given=1&at=1&game=${SAVE}`;
const PUZZLE_LINK_2 =
  "#v=2&side=first&level=greedy&puzzle=yes&game=stonegames+1+game+iv+pile+50+moves+check+fd93edcd";
const CHALLENGE_LINK_4 =
  "#v=4&side=first&level=greedy&challenge=yes&game=stonegames+1+game+iv+pile+50+moves+check+fd93edcd";
const STRENGTH_LINK_4 = `#v=4&side=second&strength=35&at=1&game=${SAVE}`;
const STORAGE_1 = {
  "stonegames-1-game-k3x9": LINK_2,
  "stonegames-1-game-p7a2": PUZZLE_LINK_2,
  "stonegames-1-tab-iv": "p7a2",
  "stonegames-1-hints": "off",
};
const HISTORY_ENTRY_1 = { version: 1, id: "k3x9" };

async function assertSampleIsOpen(page) {
  await says(page, ".status", "Alice’s last move: Remove 5 from the left");
  assert.ok(await page.getByRole("radio", { name: "Bob" }).isChecked());
  assert.ok(await page.getByRole("radio", { name: "Easy" }).isChecked());
  assert.equal(await page.locator(".moves li").count(), 2);
}

async function visitWith(t, storage, entry) {
  const page = await newTab(t);
  await page.addInitScript(
    ([storage, entry]) => {
      Object.assign(sessionStorage, storage);
      history.replaceState(entry, "");
    },
    [storage, entry],
  );
  await page.goto(HOME);
  return page;
}

test("links of every version open", async (t) => {
  for (const sample of [LINK_1, LINK_2]) await assertSampleIsOpen(await visit(t, sample));
  const page = await visit(t, LINK_3);
  await assertSampleIsOpen(page);
  await says(page, ".moves li:first-child", "given");
  assert.equal(await linkField(page, "v"), "4");
  for (const sample of [PUZZLE_LINK_2, CHALLENGE_LINK_4]) {
    await says(await visit(t, sample), ".verdict", "find a best move");
  }
  await says(await visit(t, STRENGTH_LINK_4), ".side", "Strength 35");
});

test("what every version left in the browser opens", async (t) => {
  await assertSampleIsOpen(await visitWith(t, { "stonegames-link": LINK_1 }, null));
  const page = await visitWith(t, STORAGE_1, HISTORY_ENTRY_1);
  await assertSampleIsOpen(page);
  assert.equal(await page.locator(".board .badge").count(), 0);
  await chooseTab(page, "IV");
  assert.equal(await address(page), CHALLENGE_LINK_4);
});
