// The graph of the game's value after each move, and the list of moves.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameInfo } from "stonegames";
import type { Controller } from "../controller.ts";
import { Spoken } from "../controls.tsx";
import type { Step } from "../engine/record.ts";
import { count, largest, number } from "../words.ts";

const MOST_MARKS = 5;
/** As a share of the narrowest plot. */
const MARK_WIDTH = 0.1;

function mistake(controller: Controller, step: Step, index: number): string {
  const move = `Move ${index + 1}, ${controller.match.game.players[step.player]}: ${step.label}`;
  return `${move}. It ${step.harm}. Best: ${step.best}`;
}

/** The indices of the worst few mistakes that are far enough apart to mark. The list has all. */
function worthMarking(steps: Step[], mistakes: number[]): number[] {
  const worstFirst = mistakes.toSorted((a, b) => Number(steps[b].loss - steps[a].loss));
  const marked: number[] = [];
  for (const index of worstFirst) {
    const isClear = marked.every((other) => Math.abs(other - index) >= steps.length * MARK_WIDTH);
    if (isClear && marked.length < MOST_MARKS) marked.push(index);
  }
  return marked.sort((a, b) => a - b);
}

interface StepProps {
  game: GameInfo;
  step: Step;
  index: number;
  isMarked: boolean;
}

export function StepText({ game, step, index, isMarked }: StepProps) {
  return (
    <>
      <span class="ordinal">{index + 1}</span>
      <Spoken text={game.players[step.player]} />
      <span class="label">{step.label}</span>
      {isMarked && <span class="loss">{step.harm}</span>}
    </>
  );
}

function Graph({ controller, marked }: { controller: Controller; marked: number[] }) {
  const { record, at } = controller.match.view;
  const { measure, players } = controller.match.game;
  const isDuel = measure === "lead" || measure === "win";
  const margins = [record.opening, ...record.steps.map((step) => step.margin)];
  const most = largest(margins);
  // Both are percentages of the plot.
  const x = (moves: number) => (100 * moves) / Math.max(record.steps.length, 4);
  const y = (margin: bigint) => {
    const share = Number(margin) / Number(most || 1n);
    return isDuel ? 50 - 50 * share : 100 - 100 * Math.abs(share);
  };
  const points = margins.map((margin, moves) => `${x(moves)},${y(margin)}`).join(" ");
  const area = `0,${y(0n)} ${points} ${x(record.steps.length)},${y(0n)}`;
  const lead = measure === "win" || most === 0n ? "wins" : `by ${number(most)}`;
  const [top, bottom] = isDuel
    ? [`${players.first} ${lead}`, `${players.second} ${lead}`]
    : [`${measure === "cost" ? "Bill" : "Score"} ${number(most)}`, "0"];
  const place = (moves: number) => ({ left: `${x(moves)}%`, top: `${y(margins[moves])}%` });

  return (
    <div class="graph">
      <span class="axis">{top}</span>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
          <title>The result under perfect play, after each move</title>
          <clipPath id="above">
            <rect width="100" height={y(0n)} />
          </clipPath>
          <clipPath id="below">
            <rect width="100" height="100" y={y(0n)} />
          </clipPath>
          <polygon class="first" points={area} clip-path="url(#above)" />
          <polygon class="second" points={area} clip-path="url(#below)" />
          <line class="zero" x2="100" y1={y(0n)} y2={y(0n)} />
          <line class="cursor" x1={x(at)} x2={x(at)} y2="100" />
          <polyline points={points} />
        </svg>
        <span class="here" style={place(at)} />
        {marked.map((index) => {
          const step = record.steps[index];
          return (
            <button
              key={index}
              type="button"
              class={`mistake ${step.player}`}
              style={place(index + 1)}
              title={mistake(controller, step, index)}
              aria-label={mistake(controller, step, index)}
              onClick={() => controller.revisit(index)}
            />
          );
        })}
      </div>
      <span class="axis">{bottom}</span>
    </div>
  );
}

export function Review({ controller }: { controller: Controller }) {
  const { match, hints } = controller;
  const { record, at } = match.view;
  const list = useRef<HTMLOListElement>(null);
  const mistakes = [...record.steps.keys()].filter((index) => match.isMistake(index));
  const marked = worthMarking(record.steps, mistakes);
  const current = Math.min(at, record.steps.length - 1);
  const buttonAt = (index: number) => list.current?.querySelectorAll("button")[index];
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: (buttonAt(current)?.offsetTop ?? 0) - 40 });
  }, [record, at]);

  /** The list is one stop for Tab, and the arrow keys move within it. */
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    buttonAt(index + step)?.focus();
  }

  return (
    <section class="card review" aria-labelledby="review">
      <header>
        <h2 id="review">Review</h2>
        {hints && record.steps.length > 0 && (
          <p class="quiet">
            {mistakes.length > 0 ? count(mistakes.length, "mistakes") : "No mistakes"}
            {marked.length < mistakes.length && `, ${marked.length} of them on the graph`}
          </p>
        )}
      </header>
      {hints ? (
        <Graph controller={controller} marked={marked} />
      ) : (
        <p class="quiet">Turn on hints to see what each move was worth.</p>
      )}
      {record.steps.length === 0 ? (
        <p class="moves quiet">
          {hints &&
            "The line shows how the game ends with perfect play. Only a mistake can bend it: click one to go back and see why."}
        </p>
      ) : (
        <ol ref={list} class="moves">
          {record.steps.map((step, index) => (
            <li key={index}>
              <button
                type="button"
                class={`step ${step.player}`}
                aria-current={index === at}
                tabIndex={index === current ? 0 : -1}
                onKeyDown={(event) => onKeyDown(event, index)}
                onClick={() => controller.revisit(index)}
              >
                <StepText
                  game={match.game}
                  step={step}
                  index={index}
                  isMarked={hints && match.isMistake(index)}
                />
                {index < match.settings.given && <small class="quiet">given</small>}
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
