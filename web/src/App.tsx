import type { Controller } from "./controller.ts";
import { Problem } from "./controls.tsx";
import { Lines } from "./lesson/Lines.tsx";
import { Strategy } from "./lesson/Strategy.tsx";
import { TableCard } from "./lesson/TableCard.tsx";
import { useLesson } from "./lesson/useLesson.ts";
import { NewGame } from "./play/NewGame.tsx";
import { Play } from "./play/Play.tsx";
import { Review } from "./play/Review.tsx";
import { tabName } from "./presentation.ts";
import { Solve } from "./Solve.tsx";

export function App({ controller }: { controller: Controller }) {
  const { games } = controller.catalogue;
  const { game, numbers } = controller.match.view.record;
  const [low, high] = numbers;
  const lesson = useLesson(controller);
  return (
    <>
      <nav class="tabs" aria-label="Games">
        {games.map((tab) => (
          <button
            key={tab.kind}
            type="button"
            title={tab.title}
            aria-current={tab.kind === game.kind}
            onClick={() => controller.chooseTab(tab.kind)}
          >
            {tabName(tab)}
          </button>
        ))}
      </nav>
      <Problem controller={controller} place="link" lead="That link could not be opened." />
      <div class="columns">
        <Play controller={controller} />
        <TableCard controller={controller} lesson={lesson} />
        <div class="side">
          <Review controller={controller} />
          <NewGame key={game.kind} controller={controller} />
          {controller.hints && lesson && <Lines game={game} lesson={lesson} />}
        </div>
      </div>
      {game.layout === "range" && low <= high && controller.hints && (
        <Strategy key={`${low}..${high}`} engine={controller.engine} start={{ low, high }} />
      )}
      <Solve
        engine={controller.engine}
        games={games}
        chosen={games.findIndex(({ kind }) => kind === game.kind)}
      />
    </>
  );
}
