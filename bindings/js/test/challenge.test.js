// Handicaps, challenges, strength and grades.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, Game, LEFT, MAX_DIFFICULTY, RIGHT, solve } from "stonegames";

const ROW = [5, 3, 1, 4, 2];

test("a handicap counts in scores, margins and saves", () => {
  assert.equal(solve("vii:handicap=-2", ROW), 8n);
  const game = Game.load(Game.new("vii:handicap=fair", ROW).save());
  assert.deepEqual([game.rules(), game.margin()], ["vii:handicap=6", 0n]);
  assert.deepEqual(game.scores(), { first: 0n, second: 6n });
  const fair = Game.deal("vi:handicap=fair", 0, 3);
  assert.deepEqual(fair.setupNumbers(), Game.deal("vi", 0, 3).setupNumbers());
  assert.equal(Game.from(fair.setup()).save(), fair.save());
  assert.throws(() => solve("nim:handicap=1", [1]), { code: "BAD_RULES" });
});

test("every game has a challenge that a seed fixes, and that greed fails", () => {
  for (const { kind } of GAMES) {
    const game = Game.challenge(kind, 0, 3, 7);
    assert.equal(game.save(), Game.challenge(kind, 0, 3, 7).save());
    const goal = game.margin();
    while (!game.isOver()) {
      game.play(game.moveAtLevel(game.turn() === "first" ? "greedy" : "perfect", 0));
    }
    assert.ok(game.margin() < goal, kind);
  }
  assert.equal(Game.challenge("ends", 9, 1, 0).stonesLen(), 9);
  assert.throws(() => Game.challenge("ends", 0, MAX_DIFFICULTY + 1, 0), /from 1 to 5/);
  assert.throws(() => Game.challenge("ends", 1, 3, 0), { code: "NO_PUZZLE" });
});

test("a stronger opponent errs less", () => {
  const game = Game.vii(ROW);
  const seeds = [...Array(200).keys()];
  const mistakes = (strength) =>
    seeds.filter((seed) => game.moveAtStrength(strength, seed) === LEFT).length;
  assert.ok(mistakes(0) > mistakes(50) && mistakes(50) > 0);
  assert.equal(mistakes(100), 0);
  assert.throws(() => mistakes(101), RangeError);
});

test("one call grades a game", () => {
  const game = Game.vii(ROW);
  game.play(LEFT);
  const reply = game.bestMove();
  game.play(reply);
  assert.deepEqual(game.grades(), [
    { move: LEFT, player: "first", loss: 3n, better: RIGHT },
    { move: reply, player: "second", loss: 0n, better: null },
  ]);
});
