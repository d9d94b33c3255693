// What is going on, in words.

import type { Controller } from "../controller.ts";
import type { Match } from "../match.ts";
import { abs, number } from "../words.ts";

/** Says that a game against the computer is fair, or what there is to play for if it is lost. */
export function Aim({ match }: { match: Match }) {
  const { game, opening } = match.view.record;
  const loser = opening > 0n ? "second" : "first";
  if (game.measure !== "lead" || match.settings.side === "both") return null;
  if (opening === 0n) return <strong>This game is fair: best play is a draw.</strong>;
  if (match.settings.side !== loser) return null;
  return (
    <strong>
      {game.players[loser]} plays to lose by as little as possible: by {number(abs(opening))}, if
      both play their best.
    </strong>
  );
}

export function ChallengeVerdict({ match }: { match: Match }) {
  if (!match.settings.isChallenge) return null;
  const { record, at, position } = match.view;
  const wrong = match.tries.at(-1);
  // The page plays no such move, but a link can hold one.
  const lapse = record.steps
    .slice(0, at)
    .find(({ player, loss }) => loss > 0n && match.isHuman(player));
  const verdict = (mood: string, lead: string, text: string) => (
    <p class={`verdict ${mood}`} role="status">
      <strong>{lead}</strong> {text}
    </p>
  );
  if (wrong) {
    return verdict("wrong", `“${wrong.label}” ${wrong.harm}.`, `${wrong.outcome}. Try again.`);
  }
  if (lapse) {
    return verdict("wrong", `“${lapse.label}” gave the challenge away.`, "Undo it to try again.");
  }
  if (match.isOver) return verdict("right", "Challenge met.", "Every move was a best one.");
  return verdict("", "Challenge: find a best move at every turn.", `Goal: ${position.outcome}.`);
}

export function Status({ controller: { match, hints } }: { controller: Controller }) {
  const { record, at, position } = match.view;
  const { players } = match.game;
  const [last, next] = [record.steps[at - 1], record.steps[at]];
  const { outcome, totals, remark, turn } = position;
  const turnText = `${players[turn]} to move. ${match.canMove ? remark : ""}`;
  let recap = last && `${players[last.player]}’s last move: ${last.label}. `;
  if (hints && match.isMistake(at)) {
    recap = `The move here was “${next.label}”, which ${next.harm}. `;
  }
  return (
    <div class="status" role="status">
      <p class="now">{match.isOver ? `Game over. ${outcome}.` : turnText}</p>
      <p class="quiet">
        {recap}
        {match.isOver
          ? remark
          : hints && `${outcome} with perfect play${totals ? `: ${totals}` : ""}.`}
      </p>
    </div>
  );
}
