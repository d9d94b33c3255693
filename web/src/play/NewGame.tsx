// The panel that sets up the next game.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Controller } from "../controller.ts";
import { Problem, Slider } from "../controls.tsx";
import type { Match } from "../match.ts";
import { Parameters } from "../Parameters.tsx";
import { Paste } from "../Paste.tsx";
import { formOf } from "../presentation.ts";
import { fairWordOf, HANDICAP, spelled, type Typed, wordOf } from "../settings.ts";
import { capitalised, count } from "../words.ts";
import { Players } from "./Players.tsx";

/**
 * The fields show the rules of the game on the board until they are edited. A game's handicap belongs
 * to its own stones, so that field holds only what the user has typed, and keeps it for later games.
 */
function useTyped({ id }: Match): [Typed, (typed: Typed) => void] {
  const [typed, setTyped] = useState<Typed>({ [HANDICAP]: "" });
  useLayoutEffect(() => setTyped({ [HANDICAP]: typed[HANDICAP] }), [id]);
  return [typed, setTyped];
}

/** Whether the fields say anything that is not so of the game on the board. */
function differs({ game, view }: Match, typed: Typed): boolean {
  return game.parameters.some((parameter) => {
    const { key, setting } = parameter;
    if (typed[key] === undefined || (key === HANDICAP && !typed[key].trim())) return false;
    const wanted = spelled(parameter, typed[key]);
    return key === HANDICAP && wanted === "fair" ? view.record.opening !== 0n : wanted !== setting;
  });
}

export function NewGame({ controller }: { controller: Controller }) {
  const { match, catalogue } = controller;
  const { game, view, settings } = match;
  const { unit, dealt, example } = formOf(game);
  const [least, most] = dealt;
  const [size, setSize] = useState(Math.min(Math.max(Number(view.record.size), least), most));
  const [difficulty, setDifficulty] = useState(Math.ceil(catalogue.maxDifficulty / 2));
  const [typed, setTyped] = useTyped(match);
  const [rules, isPending] = [wordOf(game, typed), differs(match, typed)];
  const isDealtFair = settings.side !== "both";

  function apply(event: Event) {
    event.preventDefault();
    controller.restart(rules);
  }

  return (
    <section class="card inputs" aria-labelledby="setup">
      <h2 id="setup">Set up</h2>
      {!game.isAlone && <Players controller={controller} />}
      {game.parameters.length > 0 && (
        <form class="inputs" onSubmit={apply}>
          <Parameters
            game={game}
            typed={typed}
            placeholders={isDealtFair ? { [HANDICAP]: "fair if dealt, and otherwise 0" } : {}}
            onChange={(next) => {
              setTyped(next);
              controller.forgetSetup();
            }}
          />
          {isPending && (
            <>
              <p class="quiet">The game on the board has other rules.</p>
              <button type="submit">Restart it with these</button>
            </>
          )}
        </form>
      )}
      <div class="deal">
        <Slider
          label={`${game.shape === "pile" ? "Up to " : ""}${count(size, unit)}`}
          range={dealt}
          value={size}
          onChange={setSize}
        />
        <button
          type="button"
          class="primary"
          onClick={() => controller.deal(isDealtFair ? fairWordOf(game, typed) : rules, size)}
        >
          Deal
        </button>
      </div>
      <div class="deal">
        <Slider
          label={`Difficulty ${difficulty} of ${catalogue.maxDifficulty}`}
          range={[1, catalogue.maxDifficulty]}
          value={difficulty}
          onChange={setDifficulty}
        />
        <button type="button" onClick={() => controller.dealChallenge(rules, difficulty)}>
          Challenge
        </button>
      </div>
      <Paste
        label={`${unit === "numbers" ? "A range" : capitalised(unit)}, a link or a saved game`}
        example={example}
        action="Play"
        onSubmit={(file) => controller.paste(rules, file)}
        onEdit={() => controller.forgetSetup()}
      />
      <Problem controller={controller} place="setup" />
    </section>
  );
}
