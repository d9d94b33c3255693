import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bestMoveBatch,
  explanation,
  GAMES,
  Game,
  gameInfo,
  LABELS,
  lossText,
  memoryBytes,
  Rules,
  solve,
  solveBatch,
  table,
  tableShape,
  tableText,
} from "stonegames";

test("a word of rules goes wherever a kind does", () => {
  const [typed, word] = ["nim:last=loses:take=3,1,2", "nim:take=1..3:last=loses"];
  assert.deepEqual([solve(typed, [21]), solve(typed, [20])], [-1n, 1n]);
  assert.deepEqual(solveBatch(typed, [21, 1, 1], [0, 1, 3]), BigInt64Array.of(-1n, 1n));
  assert.match(explanation(typed, [9]), /repeat every 4/);
  assert.deepEqual([gameInfo(typed).kind, gameInfo(typed).word], ["nim", word]);
  assert.match(gameInfo(typed).rules, /last move loses/);
  for (const game of [Game.new(typed, [5]), Game.deal(typed, 0, 1), Game.puzzle(typed, 0, 1)]) {
    assert.equal(Game.load(game.save()).rules(), word);
    assert.equal(Game.from(game.setup()).save(), game.save());
  }
  const { cells, terms } = table("nim:take=1,3,4", [7]);
  assert.deepEqual([...cells], [0n, 1n, 0n, 1n, 2n, 3n, 2n, 0n]);
  assert.deepEqual(
    terms(5).map(({ value }) => value),
    [2n, 0n, 1n],
  );
});

test("a bad word is refused with its place", () => {
  const refusal = { code: "BAD_RULES", column: 10, message: /wins.*loses.*column 10/ };
  assert.throws(() => solve("nim:last=draws", [1]), refusal);
});

test("a word keeps nothing after its call", () => {
  const solveAnother = (i) => solve(`nim:take=2,${1_000_000 + i}`, [4_000_000, 1]);
  solveAnother(0);
  const before = memoryBytes();
  for (let i = 1; i < 16; i++) solveAnother(i);
  assert.ok(memoryBytes() - before < 4_000_000, `it grew by ${memoryBytes() - before} bytes`);
});

test("rules that are held keep what they solve, and their games outlive them", () => {
  const rules = new Rules("nim:take=4,3,1");
  assert.deepEqual(rules.facts(), gameInfo("nim:take=1,3,4"));
  assert.ok(Game.new(rules, [9000, 1]).prepareBytes() > 0);
  const margin = solve(rules, [9000, 1]);
  const game = Game.new(rules, [9000, 1]);
  assert.equal(game.prepareBytes(), 0);
  const meddling = Object.defineProperty([], 0, { get: () => rules.free() });
  assert.throws(() => solve(rules, meddling), /cannot use the object/);
  rules.free();
  assert.equal(game.margin(), margin);
  assert.throws(() => solve(rules, [1]), /has been freed/);
});

test("rules are varied, and a bad change is refused with its place", () => {
  const rules = new Rules("row:take=1..3").vary("from=front:handicap=-3");
  assert.equal(rules.facts().word, "row:take=1..3:from=front:handicap=-3");
  assert.throws(() => rules.vary("from=top"), { code: "BAD_RULES", column: 6, limit: /front/ });
});

test("NO_PERIOD names the bound that was met, in a solve and in a game", () => {
  const squares = Array.from({ length: 300 }, (_, i) => (i + 1) ** 2);
  const [rules, heaps] = [new Rules(`nim:take=${squares}`), [2_000_000_000, 1]];
  const refusal = { code: "NO_PERIOD", limit: /\d{5,}/ };
  assert.throws(() => solve(rules, heaps), refusal);
  assert.throws(() => Game.new(rules, heaps).bestMove(), refusal);
});

test("facts, limits and tables are those of the rules, and not of their kind", () => {
  const front = "row:take=1..3:from=front";
  assert.deepEqual([gameInfo("row").maxSize, gameInfo(front).maxSize], [10_000n, 2n ** 31n - 1n]);
  assert.deepEqual(tableShape(front, [1, 2, 3]), { rows: 1, columns: 4 });
  assert.equal(table("row", [1, 2, 3]).isTriangle, true);
  assert.match(tableText("row", [4, -10, -20, 7]), /-?\d+ +7\n/);
  assert.equal(solve(front, new Int32Array(10_001)), 0n);
  assert.throws(() => solve("row", new Int32Array(10_001)), /at most 10000 stones/);
  assert.throws(() => solve(front, [...new Int32Array(10_001), 2 ** 31]), /a stone is at most/);
  assert.deepEqual(
    gameInfo(front).parameters.map(({ key, setting, takesAmount }) => [key, setting, takesAmount]),
    [
      ["take", "1..3", false],
      ["from", "front", false],
      ["score", "taken", false],
      ["handicap", "0", true],
    ],
  );
});

test("two moves point at a stone that both ends reach", () => {
  const game = Game.new("row", [4, -10, -20, 7]);
  assert.deepEqual([game.margin(), game.moveKind()], [7n, "other"]);
  const keys = [1, 2].map((amount) => game.moveKey(game.moveAt(1, amount)));
  assert.deepEqual(keys, ["2l", "3r"]);
});

test("a batch has a best move for each game", () => {
  for (const { kind } of GAMES) {
    const games = [1, 2, 3].map((seed) => Game.deal(kind, 0, seed));
    const setups = games.map((game) => [...game.setupNumbers()]);
    const offsets = [0, 1, 2, 3].map((count) => setups.slice(0, count).flat().length);
    const moves = bestMoveBatch(kind, setups.flat(), offsets);
    assert.deepEqual(
      games.map((game, i) => game.moveMargin(moves[i])),
      games.map((game) => game.margin()),
    );
  }
  assert.deepEqual(bestMoveBatch("ends", [1, 9], [0, 0, 2]), BigInt64Array.of(-1n, 1n));
  assert.throws(() => bestMoveBatch("v", [1, -2], [0, 1, 2]), { batchIndex: 1, setupIndex: 0 });
});

test("effects foretell the pieces of every game", () => {
  for (const { kind } of GAMES) {
    const game = Game.deal(kind, 0, 2);
    while (!game.isOver()) {
      const [move, mover] = [game.bestMove(), game.turn()];
      const { piece, amount, verb, firstTaken, takenLen, ...effect } = game.moveEffect(move);
      assert.equal(game.moveAt(piece, amount), move);
      assert.ok(game.moveText(move).startsWith(LABELS[verb]));
      game.play(move);
      const pieces = game.pieces();
      assert.equal(pieces[piece].firstValue, effect.firstValue);
      for (const { taker } of pieces.slice(firstTaken, firstTaken + takenLen)) {
        assert.equal(taker, mover);
      }
      assert.equal(effect.endsGame, game.isOver());
    }
    assert.equal(LABELS[game.labels().ending], game.endReason());
  }
});

test("a game declares its parameters, and its greed", () => {
  assert.deepEqual(
    gameInfo("nim").parameters.map(({ key, choices }) => [key, ...choices]),
    [
      ["take", "any"],
      ["last", "wins", "loses"],
    ],
  );
  const { game, mistake, verdict } = Game.ends([4, 9, 1, 3]).greedyLine();
  assert.deepEqual([game.scores(), mistake], [{ first: 7n, second: 10n }, 0]);
  assert.match(verdict, /better to take 3 from the right/);
  assert.equal(lossText("nim", 2), "loses the win");
});
