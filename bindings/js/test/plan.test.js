import assert from "node:assert/strict";
import { test } from "node:test";
import { guessCost, Plan, searchCost } from "stonegames";

const PRICES = [8, 24, 12, 6];

test("a plan finds every answer within its cost", () => {
  const plan = new Plan(PRICES, "pass-fail");
  const bills = [0n, 1n, 2n, 3n, 4n].map((answer) => {
    let [{ low, high }, bill] = [plan.range(), 0];
    for (let probe = plan.next(); probe !== null; probe = plan.next(low, high)) {
      bill += PRICES[probe];
      if (answer <= probe) high = probe;
      else low = probe + 1n;
    }
    assert.deepEqual([low, high], [answer, answer]);
    return bill;
  });
  assert.equal(plan.cost(), BigInt(Math.max(...bills)));
  assert.ok(Math.abs(plan.expectedCost() - bills.reduce((a, b) => a + b) / 5) < 1e-9);
  assert.equal(plan.tree()[0].cost, searchCost(PRICES, "pass-fail"));
  assert.equal(plan.halvingCost(), 44n);
  assert.equal(plan.halvingExpectedCost(0, 1), 8);
  assert.equal(new Plan([1, 2, 3, 4, 5], "three-way").cost(), guessCost(1, 5));
});

test("every option reaches the library", () => {
  const plan = (options) => new Plan(PRICES, "pass-fail", options);
  assert.equal(plan({ objective: "expected", weights: [0, 0, 0, 0, 1] }).expectedCost(), 6);
  assert.equal(plan({ failPrices: [100, 0, 0, 0] }).cost(0, 1), 100n);
  for (const skip of [[true, true, true, false], [1, 1, 1, 0], Uint8Array.of(1, 1, 1, 0)]) {
    assert.equal(plan({ skip }).cost(), 6n);
  }
  assert.throws(() => plan({ failprices: [] }), /an option must be one of/);
  assert.throws(() => plan({ objective: "mean" }), /objective must be one of/);
  assert.throws(() => plan({ weights: [1, "2"] }), /weights\[1\]/);
  assert.throws(() => plan("expected"), /options must be an object/);
  assert.throws(() => new Plan(PRICES, 1), /kind must be one of/);
});

test("progress is heard, may use the library, and can cancel", () => {
  const heard = [];
  const progress = (done, total) => {
    heard.push(done === total);
    assert.throws(() => new Plan(PRICES, "three-way", { progress: () => true }), {
      code: "CANCELLED",
    });
  };
  assert.equal(new Plan(PRICES, "pass-fail", { progress }).cost(), 42n);
  assert.deepEqual([heard[0], heard.at(-1)], [false, true]);
});
