// The same game played twice from the start: at its best, and greedily.

import type { GameInfo } from "stonegames";
import type { Lesson, Line } from "../engine/lesson.ts";
import { StepText } from "../play/Review.tsx";
import { count } from "../words.ts";

const USUAL_STEPS_SHOWN = 12;

interface ColumnProps {
  game: GameInfo;
  title: string;
  line: Line;
  shown: number;
}

function Column({ game, title, line, shown }: ColumnProps) {
  const unshown = line.steps.length - shown;
  return (
    <div>
      <h3>{title}</h3>
      <p>{line.outcome}.</p>
      <ol>
        {line.steps.slice(0, shown).map((step, index) => (
          <li key={index} class={`step ${step.player}`}>
            <StepText game={game} step={step} index={index} isMarked={step.loss > 0n} />
          </li>
        ))}
      </ol>
      {unshown > 0 && <p class="quiet">and {count(unshown, "more moves")}</p>}
    </div>
  );
}

export function Lines({ game, lesson: { lines } }: { game: GameInfo; lesson: Lesson }) {
  if (lines?.best.steps.length === 0) return null;
  return (
    <section class="card lines" aria-labelledby="lines">
      <h2 id="lines">Best play and greedy play</h2>
      <p class="rules">{game.greed.rule}</p>
      {lines ? (
        <Comparison game={game} lines={lines} />
      ) : (
        <p class="quiet">This game is too long to play out. Deal a smaller one to see both.</p>
      )}
    </section>
  );
}

function Comparison({ game, lines }: { game: GameInfo; lines: NonNullable<Lesson["lines"]> }) {
  const shown = Math.max(USUAL_STEPS_SHOWN, (lines.mistake ?? 0) + 1);
  return (
    <>
      <p>{lines.verdict}</p>
      <div class="pair">
        <Column game={game} title="Best play" line={lines.best} shown={shown} />
        <Column game={game} title={game.greed.name} line={lines.greedy} shown={shown} />
      </div>
    </>
  );
}
