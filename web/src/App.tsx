import type { GameKind } from "stonegames";
import { Problem } from "./controls.tsx";
import type { Catalogue } from "./engine/worker.ts";
import { LOOKS } from "./looks.ts";
import { NewGame } from "./play/NewGame.tsx";
import { Play } from "./play/Play.tsx";
import { Review } from "./play/Review.tsx";
import { Strategy } from "./play/Strategy.tsx";
import { Solve } from "./Solve.tsx";
import type { Table } from "./table.ts";

export function App({ table, games }: { table: Table; games: Catalogue }) {
  const order = Object.keys(LOOKS) as GameKind[];
  const tabs = games.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const game = tabs[order.indexOf(table.kind)];
  const { setup } = table.view.record;
  return (
    <>
      <nav class="tabs" aria-label="Games">
        {tabs.map(({ kind, title }) => (
          <button
            key={kind}
            type="button"
            title={title}
            aria-current={kind === table.kind}
            onClick={() => table.choose(kind)}
          >
            {LOOKS[kind].tab}
          </button>
        ))}
      </nav>
      <Problem table={table} place="link" lead="That link could not be opened." />
      <div class="columns">
        <Play table={table} game={game} />
        <div class="side">
          <Review table={table} />
          <NewGame key={table.kind} table={table} />
        </div>
      </div>
      {setup.kind === "guess" && setup.low <= setup.high && (
        <Strategy key={`${setup.low}..${setup.high}`} engine={table.engine} start={setup} />
      )}
      <Solve games={tabs} chosen={game} />
    </>
  );
}
