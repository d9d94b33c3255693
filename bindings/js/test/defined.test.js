// Games that are defined by a function.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { bestMoveBatch, Game, memoryBytes, Rules, solve, viiMargin } from "stonegames";

function* kayles(pins) {
  for (const count of [1, 2]) {
    for (let left = 0; left + count <= pins; left++) {
      yield { move: 2 * left + count - 1, position: left, beside: pins - left - count };
    }
  }
}

const countdown = (n) => (n > 0 ? [n - 1] : []);

/** The moves from each of 12 positions, which lead only downwards. */
function randomGame(seed, { hasGains, hasTurns, hasSplits }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % bound;
  };
  return Array.from({ length: 12 }, (_, from) =>
    Array.from({ length: from && below(4) }, (_, i) => {
      const position = below(from);
      return {
        move: 9 - 3 * i,
        position,
        gain: hasGains ? below(21) - 10 : 0,
        again: hasTurns && below(3) === 0,
        beside: hasSplits && below(2) ? below(from - position) : undefined,
      };
    }),
  );
}

/** The mover's margin after each move, by plain search. `end` is what having no move is worth. */
function search(game, positions, end) {
  return positions.flatMap((from, index) =>
    game[from].map(({ move, position, beside, gain, again }) => {
      const next = positions.with(index, position).concat(beside ?? []);
      const margins = search(game, next, end).map(([, margin]) => margin);
      const rest = margins.length > 0 ? Math.max(...margins) : end;
      return [index * 2 ** 32 + move, gain + (again ? rest : -rest)];
    }),
  );
}

for (const [family, traits, options, end, start] of [
  ["scored", { hasGains: true, hasTurns: true }, { measure: "lead" }, 0, [11]],
  ["won", { hasTurns: true }, {}, -1, [11]],
  ["lost by the last move", { hasTurns: true }, { lastMoveLoses: true }, 1, [11]],
  ["split and played side by side", { hasSplits: true }, {}, -1, [5, 2]],
]) {
  test(`random games that are ${family} agree with a plain search`, () => {
    for (let seed = 1; seed <= 150; seed++) {
      const moves = randomGame(seed, traits);
      const rules = Rules.define((at) => moves[at], { ...options, positions: seed % 2 ? 12 : 0 });
      const expected = new Map(search(moves, start, end).map((pair) => pair.map(BigInt)));
      const game = Game.new(rules, start);
      assert.deepEqual(game.scoredMoves(), expected, `seed ${seed}`);
      if (game.isOver()) continue;
      const best = BigInt(Math.max(...Array.from(expected.values(), Number)));
      assert.equal(solve(rules, start), best);
      assert.equal(expected.get(bestMoveBatch(rules, start, [0, start.length])[0]), best);
    }
  });
}

test("a defined game is worded, dealt, challenged, saved and loaded against its rules", () => {
  const options = {
    name: "Kayles",
    word: (pins, move) => `knock down ${(move % 2) + 1} of ${pins} 🎳`,
    deal: (size, seed) =>
      Array.from({ length: size || 2 }, (_, i) => 3n + ((seed >> BigInt(i)) % 7n)),
  };
  const rules = Rules.define(kayles, options);
  const { kind, title, shape } = rules.facts();
  assert.deepEqual([kind, title, shape], [null, "Kayles", "positions"]);
  assert.equal(Game.deal(rules, 300, 2n ** 64n - 1n).pieces().length, 300);
  assert.equal(Game.challenge(rules, 0, 2, 1).margin(), 1n);

  const game = Game.new(rules, [7]);
  assert.equal(game.moveText(3), "knock down 2 of 7 🎳");
  game.play(3);
  assert.deepEqual(
    game.pieces().map(({ firstValue }) => firstValue),
    [1n, 4n],
  );
  const saved = game.save();
  assert.deepEqual(Game.load(saved, Rules.define(kayles, options)).grades(), game.grades());
  assert.throws(() => Game.load(saved), { code: "OTHER_RULES" });
  assert.throws(() => Game.load(saved, Rules.define(kayles)), { code: "OTHER_RULES", line: 2 });
  assert.throws(() => Game.deal(Rules.define(kayles), 0, 1), { code: "NO_DEAL" });
  assert.throws(() => game.kind(), { code: "WRONG_GAME" });
});

test("positions and gains may be wide, and a scored game takes a handicap", () => {
  const halve = (n) => (n > 0n ? [{ position: n >> 61n, gain: n }] : []);
  const rules = Rules.define(halve, { measure: "lead", bigints: true });
  assert.equal(solve(rules, [2n ** 62n]), 2n ** 62n - 2n);
  assert.equal(Game.new(rules.vary("handicap=fair"), [9]).scores().second, 9n);
  assert.throws(() => rules.vary("take=1"), { code: "BAD_RULES" });
  assert.throws(() => solve(Rules.define(countdown), [2n ** 60n]), /bigints: true/);
});

test("an exception reaches the caller, and leaves the rules usable", () => {
  const failure = new Error("not yet");
  let isBroken = true;
  const orFail = (value) => {
    if (isBroken) throw failure;
    return value;
  };
  const rules = Rules.define((n) => (n === 3 ? orFail([2]) : countdown(n)), {
    word: () => orFail("count down"),
    deal: () => orFail([9]),
  });
  const game = Game.new(rules, [9]);
  const calls = [
    () => solve(rules, [9]),
    () => game.margin(),
    () => game.moveText(0),
    () => Game.deal(rules, 0, 0).setupNumbers()[0],
  ];
  for (const call of calls) assert.throws(call, (error) => error === failure);
  isBroken = false;
  assert.deepEqual(
    calls.map((call) => call()),
    [1n, 1n, "count down", 9n],
  );
});

test("every fault of a definition names its position", () => {
  const huge = 2n ** 63n - 1n;
  function* endless() {
    for (;;) yield 0;
  }
  for (const [code, movesFromFive, options] of [
    ["LOOP", () => [5]],
    ["DUPLICATE_MOVE", () => [0, { position: 1, move: 0 }]],
    ["TOO_MANY_MOVES", endless],
    ["BAD_POSITION", () => [10], { positions: 10 }],
    ["BAD_STEP", () => [{ position: 0, move: -1 }]],
    ["BAD_SUM", () => [{ position: 0, beside: 1 }], { lastMoveLoses: true }],
    ["OVERFLOW", () => [{ position: 4, gain: huge, again: true }], { measure: "lead" }],
    ["REENTERED", (rules) => [solve(rules, [2])]],
  ]) {
    const step = (n) => ({ position: n - 1, gain: code === "OVERFLOW" ? n : 0 });
    const moves = (n) => (n === 5 ? movesFromFive(rules) : n > 0 ? [step(n)] : []);
    const rules = Rules.define(moves, options);
    const refusal = { code, position: 5n, message: /position 5\b/ };
    assert.throws(() => solve(rules, [7]), refusal);
    assert.throws(() => Game.new(rules, [7]).bestMove(), refusal);
    assert.equal(solve(rules, [1]), options?.lastMoveLoses ? -1n : 1n);
  }
  const limited = Rules.define((n) => [n + 1], { memoryLimit: 1e6 });
  assert.throws(() => solve(limited, [0]), { code: "MEMORY_LIMIT", message: /position \d+/ });
});

test("a malformed definition or move says what is wrong, and where", () => {
  const solving = (moves) => () => solve(Rules.define(moves), [4]);
  assert.throws(
    solving(() => [3, 1.5]),
    /position must be a whole.*move 1 of position 4/,
  );
  assert.throws(
    solving(() => [{ position: 0, gian: 1 }]),
    /"gian".*position 4/,
  );
  assert.throws(
    solving(() => [{ position: 0, gain: 1 }]),
    /measure: "lead"/,
  );
  assert.throws(
    solving(() => undefined),
    /position 4 must be a generator or an array/,
  );
  assert.throws(() => Rules.define([1]), /moves must be a function/);
  assert.throws(() => Rules.define(kayles, { maxmoves: 3 }), TypeError);
  assert.throws(() => Rules.define(kayles, { name: "x".repeat(65) }), { code: "BAD_NAME" });
});

test("a definition may use the library, but cannot free or change what is calling it", () => {
  const grow = () => viiMargin(new Int32Array(memoryBytes() / 4));
  let meddle = () => {};
  const rules = Rules.define(function* (n) {
    if (n > 1) yield n - 2;
    if (n === 4) meddle();
    if (n > 0) yield n - 1;
  });
  const game = Game.new(rules, [9]);
  meddle = () => rules.free();
  assert.throws(() => solve(rules, [9]), /callback cannot/);
  for (meddle of [() => game.free(), () => game.play(0)]) {
    assert.throws(() => game.margin(), /callback cannot/);
  }
  meddle = grow;
  assert.equal(game.margin(), -1n);
});

test("a definition's functions are let go with its last game", async () => {
  function start() {
    const moves = (n) => countdown(n);
    const rules = Rules.define(moves);
    const game = Game.new(rules, [3]);
    rules.free();
    return [game, new WeakRef(moves)];
  }
  const [game, moves] = start();
  assert.equal(game.margin(), 1n);
  game.free();
  await setTimeout(0);
  globalThis.gc();
  assert.equal(moves.deref(), undefined);
});
