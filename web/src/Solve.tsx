import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RulesWord } from "stonegames";
import { Spoken } from "./controls.tsx";
import { Engine } from "./engine/client.ts";
import type { Pasted } from "./engine/reader.ts";
import type { Solution } from "./engine/solve.ts";
import type { Catalogue } from "./engine/worker.ts";
import { reveal } from "./focus.ts";
import { type Note, noteOf } from "./note.ts";
import { Parameters } from "./Parameters.tsx";
import { Notes, Paste, Readings } from "./Paste.tsx";
import { formOf } from "./presentation.ts";
import { type Typed, wordOf } from "./settings.ts";
import { number, sentence } from "./words.ts";

type State = { note: string } | { busy: true } | { solution: Solution } | { problem: Note };

const SMALL_TEXT_BYTES = 2000;
const IDLE: State = { note: "Pick a size, or paste a game." };

/** Three sizes, of which the last is the largest that the game allows. */
function sizes(most: bigint): bigint[] {
  if (most > 10n ** 9n) return [1000n, 10n ** 9n, most];
  return most > 10n ** 5n ? [1000n, 10n ** 5n, most] : [100n, 1000n, most];
}

function Size({ size }: { size: bigint }) {
  const [, zeros] = /^1(0{9,})$/.exec(String(size)) ?? [];
  if (!zeros) return <>{number(size)}</>;
  return (
    <span>
      10
      <Spoken text="to the" />
      <sup>{zeros.length}</sup>
    </span>
  );
}

function duration(milliseconds: number): string {
  if (milliseconds < 0.1) return "under 0.1 ms";
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

function Result({ title, solution }: { title: string; solution: Solution }) {
  const { games, milliseconds, runs } = solution;
  const answers = games.map(({ outcome, totals, input }) => (
    <>
      <p class="answer">{outcome}</p>
      {totals && <p>{totals}</p>}
      <p class="quiet">{input}</p>
    </>
  ));
  return (
    <>
      <h3>{title}</h3>
      {games.length === 1 ? (
        answers
      ) : (
        <ol>
          {answers.map((answer, at) => (
            <li key={at}>{answer}</li>
          ))}
        </ol>
      )}
      <p>
        Solved exactly in <strong>{duration(milliseconds)}</strong>
        {runs > 1 && `, the best of ${runs} runs`}.
      </p>
    </>
  );
}

/** The largest game that these rules allow. While they are being typed, it is that of the last good ones. */
function useMostSolved(engine: Engine, rules: RulesWord): bigint | undefined {
  const [most, setMost] = useState<bigint>();
  useEffect(() => void engine.call("mostSolved", rules).then(setMost, () => {}), [rules]);
  return most;
}

interface SolveProps {
  /** The board's worker, which is asked only for limits. */
  engine: Engine;
  games: Catalogue["games"];
  chosen: number;
}

export function Solve({ engine: shared, games, chosen }: SolveProps) {
  const [index, setIndex] = useState(chosen);
  const { kind, title } = games[index];
  const [typed, setTyped] = useState<Typed>({});
  const rules = wordOf(games[index], typed);
  const most = useMostSolved(shared, rules);
  const result = useRef<HTMLDivElement>(null);
  const [state, setState] = useState(IDLE);
  const running = useRef<Engine | undefined>(undefined);
  const spare = useRef<Engine | undefined>(undefined);
  const isAboutText = useRef(false);
  const reread = useRef((_flag: string) => {});
  const { unit, example } = formOf(games[index]);
  useEffect(() => setGame(chosen), [chosen]);
  // An answer that comes late leaves alone a user who has gone elsewhere.
  useLayoutEffect(() => {
    const isAwaited = "busy" in state || result.current?.contains(document.activeElement);
    if (isAwaited) reveal(result.current);
  }, [state]);

  /** An answer belongs to its game, and so does a solve that is under way. */
  function setGame(next: number) {
    if (next === index) return;
    setIndex(next);
    vary({});
  }

  function vary(next: Typed) {
    stop();
    setState(IDLE);
    setTyped(next);
  }

  /** An answer, a question or a solve that is under way is about the text as it was. */
  function onEdit() {
    if (!isAboutText.current) return;
    stop();
    setState(IDLE);
  }

  function stop() {
    running.current?.stop("cancelled");
    running.current = undefined;
  }

  // A worker of its own can be ended at any moment, and gives its memory back. After a small
  // solve there is little to give, so the worker is kept for the next.
  async function run(work: (engine: Engine) => Promise<Solution>, isSmall = false) {
    stop();
    const engine = spare.current ?? new Engine();
    spare.current = undefined;
    running.current = engine;
    setState({ busy: true });
    const next = await work(engine).then(
      (solution) => ({ solution }),
      (error) => ({ problem: noteOf(error) }),
    );
    if (running.current !== engine) return;
    running.current = undefined;
    if (isSmall && !engine.isStopped) spare.current = engine;
    else engine.stop("done");
    setState(next);
  }

  function generate(size: bigint) {
    isAboutText.current = false;
    run((engine) => engine.call("solveGenerated", rules, size));
  }

  function solve(pasted: Pasted) {
    isAboutText.current = true;
    reread.current = (flag) => solve({ ...pasted, flags: [...pasted.flags, flag] });
    run((engine) => engine.call("solvePasted", rules, pasted), pasted.file.size < SMALL_TEXT_BYTES);
  }

  function cancel() {
    stop();
    setState({ note: "Cancelled." });
  }

  return (
    <section class="card solve" aria-labelledby="solve">
      <div class="inputs">
        <h2 id="solve">Solve a big one</h2>
        <label class="field">
          Game
          <select value={kind} onChange={(event) => setGame(event.currentTarget.selectedIndex)}>
            {games.map((game) => (
              <option key={game.kind} value={game.kind}>
                {game.title}
              </option>
            ))}
          </select>
        </label>
        <Parameters key={kind} game={games[index]} typed={typed} onChange={vary} />
        <fieldset>
          <legend>Generate this many {unit}</legend>
          <div class="buttons">
            {(most ? sizes(most) : []).map((size) => (
              <button
                key={size}
                type="button"
                class={size === most ? "primary" : undefined}
                onClick={() => generate(size)}
              >
                <Size size={size} />
              </button>
            ))}
          </div>
        </fieldset>
        <Paste
          label="Or paste a game to solve"
          example={example}
          action="Solve"
          onSubmit={(file) => solve({ file, flags: [] })}
          onEdit={onEdit}
        />
      </div>
      <div ref={result} class="result" tabIndex={-1}>
        <div role="status">
          {"note" in state && <p class="quiet">{state.note}</p>}
          {"busy" in state && <p class="busy">Solving…</p>}
          {"solution" in state && <Result title={title} solution={state.solution} />}
        </div>
        {"solution" in state && <Notes notes={state.solution.notes} />}
        {"problem" in state && (
          <div class="problem">
            <div>
              <p role="alert">{sentence(state.problem.text)}</p>
              <Readings note={state.problem} onPick={reread.current} />
            </div>
          </div>
        )}
        {"busy" in state && (
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
    </section>
  );
}
