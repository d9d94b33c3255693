import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Game, memoryBytes, Plan, viiLine, viiMargin, viMargin } from "stonegames";

const ROW = [5, 3, 1, 4, 2];
const STONES = new Int32Array(100_000);

/** Every `work` here takes 400 KB or more, so one that leaked would take 80 MB in all. */
async function assertNoLeak(work) {
  const before = memoryBytes();
  for (let round = 0; round < 200; round++) await work(round);
  assert.ok(memoryBytes() - before < 40e6, `it grew by ${memoryBytes() - before} bytes`);
}

function grow() {
  const before = memoryBytes();
  viiMargin(new Int32Array(before / 4));
  assert.ok(memoryBytes() > before);
}

test("a freed game is released at once, and only once", async () => {
  await assertNoLeak(() => Game.vii(STONES).free());
  const game = Game.vii(ROW);
  game.free();
  game.free();
  assert.throws(() => game.margin(), /has been freed/);
});

test("a dropped game is released, and a kept one is not", async () => {
  const kept = Game.vii(ROW);
  await assertNoLeak(async (round) => {
    Game.vii(STONES);
    if (round % 4 === 0) await setTimeout(0, globalThis.gc());
  });
  assert.equal(kept.margin(), 6n);
});

test("a call that throws leaks nothing", async () => {
  await assertNoLeak(() => assert.throws(() => viMargin(STONES, [0.5]), TypeError));
  await assertNoLeak(() => assert.throws(() => viMargin(STONES, [0]), /lengths/));
  const progress = (done) => done > 0n && assert.fail("stop");
  const prices = new Array(400).fill(1);
  await assertNoLeak(() =>
    assert.throws(() => new Plan(prices, "pass-fail", { progress }), /stop/),
  );
});

test("growing the memory leaves results and games as they were", () => {
  const [line, game] = [viiLine(ROW), Game.vii(ROW)];
  const [moves, { stones }] = [[...line], game.setup()];
  grow();
  assert.deepEqual([[...line], [...stones], game.margin()], [moves, ROW, 6n]);
});

test("the memory may grow while an array is being read", () => {
  const row = [...ROW];
  let reads = 0;
  const get = () => {
    if (reads++ === 0) grow();
    return 1;
  };
  assert.equal(viiMargin(Object.defineProperty(row, 2, { get })), 6n);
});
