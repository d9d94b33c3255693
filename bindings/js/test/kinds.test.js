// Games that are known only by their kind.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lib from "stonegames";
import { GAMES, Game, gameInfo, LEVELS, resultText, solve, solveBatch } from "stonegames";

for (const { kind } of GAMES) {
  test(`${kind} is dealt, solved and played by typing`, () => {
    const game = Game.puzzle(kind, 0, 1);
    const numbers = game.setupNumbers();
    assert.equal(solve(kind, numbers), game.margin());
    const twice = [[...numbers, ...numbers], [0, 1, 2].map((i) => i * numbers.length)];
    assert.deepEqual([...solveBatch(kind, ...twice)], [game.margin(), game.margin()]);
    assert.notEqual(game.moveAtLevel("greedy", 0), game.bestMove());
    while (!game.isOver()) {
      const move = game.moveAtLevel(LEVELS[game.historyLen() % 4], 5);
      assert.equal(game.parseMove(game.moveKey(move)), move);
      game.play(move);
    }
    assert.equal(Game.new(kind, numbers).historyLen(), 0);
  });
}

test("a seed gives the deal that it gives everywhere", () => {
  assert.deepEqual([...Game.deal("ends", 0, 7).setup().stones], [9, 6, 9, 14, 20, 5, 1, 12]);
});

test("games describe themselves", () => {
  const { shape, measure, isAlone, least, maxSize } = gameInfo("v");
  assert.deepEqual(
    [shape, measure, isAlone, least, maxSize],
    ["stones", "score", true, 0n, 10000n],
  );
  assert.equal(resultText("guess", -16), `${gameInfo("guess").players.first} pays 16`);
  const game = Game.viii([2e9, 2e9, -1, 1]);
  assert.equal(game.movePrompt(), "Merge how many (2 to 4)");
  assert.equal(game.moveSentence(2, "second"), `I ${game.moveText(2)} and score 4000000000`);
  assert.throws(() => game.parseMove("2\0 or so"), { code: "NOT_A_MOVE" });
  game.play(2);
  assert.deepEqual([game.stones()[0].firstValue, game.state()], [4e9, null]);
  assert.equal(game.wideStones()[1].secondValue, -1n);
  assert.match(game.boardText(), /Value +4000000000/);
  assert.deepEqual(Game.ix([1]).state(), { name: "total removed", value: 0n });
});

test("a refusal says where", () => {
  const tooMany = {
    code: "TOO_LARGE",
    setupIndex: 10000,
    message: /at most 10000 stones, not 10001/,
  };
  assert.throws(() => lib.iiMargin(new Int32Array(10001)), tooMany);
  assert.throws(() => Game.v(new Int32Array(10001)), tooMany);
  assert.throws(() => solve("iii", [1, 2 ** 31]), { code: "STONE_TOO_WIDE", setupIndex: 1 });
  assert.throws(() => solveBatch("v", [1, 2, -3], [0, 1, 3]), { batchIndex: 1, setupIndex: 1 });
  assert.throws(() => Game.vi([1, 2, 3], [4]), { code: "LENGTH_MISMATCH" });
  assert.throws(() => Game.vi([1], [2 ** 31]), /bob\[0\] must be from/);
});

test("preparing can be cancelled, and its callback cannot pull the game from under it", () => {
  const game = Game.deal("v", 2500, 1);
  assert.throws(() => game.prepare((done) => done > 0n), { code: "CANCELLED" });
  for (const meddle of [() => game.free(), () => game.play(1), () => game.scoredMoves()]) {
    assert.throws(() => game.prepare(meddle), /callback cannot/);
  }
  assert.ok(game.prepareBytes() > 4e6);
  game.prepare();
  assert.equal(game.prepareBytes(), 0);
});

test("a table tells what each cell is made from", () => {
  const table = lib.table("guess", [1, 4]);
  assert.deepEqual([...table.cells.subarray(0, 8)], [0n, 1n, 2n, 4n, 0n, 0n, 2n, 3n]);
  assert.deepEqual([table.rows, table.firstRow, table.isTriangle], [4, 1n, true]);
  const [, term] = table.terms(Game.guess(1, 4).cell());
  assert.deepEqual(term, { gain: 2n, sign: 1n, cells: [0, 11], value: 5n });
  assert.deepEqual(lib.tableShape("iii", [1, 2]), { rows: 1, columns: 3 });
  assert.equal(Game.ring([1, 2]).cell(), null);
  assert.throws(() => lib.table("vii", new Int32Array(5001)), /at most 25000000 cells/);
  assert.throws(() => lib.table("ix", [1]), { code: "WRONG_GAME" });
});

test("a game is explained, and played against greed", () => {
  assert.match(lib.explanation("ix", [3, 1]), /residue 0: 1/);
  assert.equal(lib.marginAgainstGreedy("ends", [3, 2, 10, 4]), 7n);
  assert.throws(() => lib.marginAgainstGreedy("ring", new Int32Array(50_001)), /at most 50000/);
});
