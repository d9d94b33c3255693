import { useState } from "preact/hooks";
import { Problem, Segments, withText } from "../controls.tsx";
import { LEVELS, SIDES } from "../link.ts";
import { LOOKS } from "../looks.ts";
import type { Table } from "../table.ts";
import { count, playerName } from "../words.ts";

export function NewGame({ table }: { table: Table }) {
  const { unit, size: sizes, example } = LOOKS[table.kind];
  const [size, setSize] = useState(sizes[0]);
  return (
    <section class="card inputs" aria-labelledby="setup">
      <h2 id="setup">Set up</h2>
      {!table.isSolo && (
        <>
          <Segments
            legend="You play"
            choices={SIDES}
            value={table.settings.side}
            name={(side) => (side === "both" ? "Both" : playerName(table.kind, side))}
            onChange={(side) => table.configure({ side })}
          />
          <Segments
            legend="Opponent"
            choices={LEVELS}
            value={table.settings.level}
            name={(level) => level[0].toUpperCase() + level.slice(1)}
            onChange={(level) => table.configure({ level })}
          />
        </>
      )}
      <form onSubmit={withText(() => table.deal(size))}>
        <label class="field">
          {count(size, unit)}
          <input
            type="range"
            min={3}
            max={sizes[1]}
            value={size}
            onInput={(event) => setSize(event.currentTarget.valueAsNumber)}
          />
        </label>
        <button type="submit" class="primary">
          Deal
        </button>
      </form>
      <form onSubmit={withText((text) => table.paste(text))}>
        <label class="field">
          Or paste {unit === "stones" ? "stones" : "a range"}, or a saved game
          <textarea
            name="text"
            rows={example.split("\n").length}
            placeholder={example}
            spellcheck={false}
          />
        </label>
        <button type="submit">Play</button>
      </form>
      <Problem table={table} place="paste" />
    </section>
  );
}
