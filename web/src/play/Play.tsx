// The panel round the board: rules, scores, and the buttons.

import { useEffect, useState } from "preact/hooks";
import type { Measure, Player } from "stonegames";
import type { Controller } from "../controller.ts";
import { Problem } from "../controls.tsx";
import { writeLink } from "../link.ts";
import type { Match } from "../match.ts";
import { Notes } from "../Paste.tsx";
import { PROBLEMS } from "../presentation.ts";
import { number } from "../words.ts";
import { Board } from "./Board.tsx";
import { Aim, ChallengeVerdict, Status } from "./Status.tsx";

const BADGES: Record<Measure, string> = {
  lead: "the mover’s lead",
  win: "the mover’s result",
  cost: "the whole bill",
  score: "the final score",
};

/** A score with more characters is set smaller. */
const LONG_SCORE = 9;

function Seat({ match, player }: { match: Match; player: Player }) {
  const { turn, scores } = match.view.position;
  const { measure, players } = match.game;
  // What the chooser scores is shown as what the guesser has paid.
  const bill = player === "first" && `paid ${number(scores.second)}`;
  const score = measure === "cost" ? bill : measure !== "win" && number(scores[player]);
  return (
    <p class={`seat ${player} ${!match.isOver && turn === player ? "to-move" : ""}`}>
      <span>
        <strong>{players[player]}</strong>{" "}
        <small>{match.isHuman(player) ? "you" : "computer"}</small>
      </span>{" "}
      {score && <span class={`score ${score.length > LONG_SCORE ? "long" : ""}`}>{score}</span>}
    </p>
  );
}

function CopyLink({ label, link }: { label: string; link: string }) {
  const [note, setNote] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setNote(""), 2500);
    return () => clearTimeout(timer);
  }, [note]);
  async function copy() {
    const address = new URL(link, location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      setNote("Copied");
    } catch {
      prompt("Copy this link:", address);
    }
  }
  return (
    <button type="button" class="share" aria-live="polite" onClick={copy}>
      {note || label}
    </button>
  );
}

function Buttons({ controller }: { controller: Controller }) {
  const { match } = controller;
  const { settings, view } = match;
  return (
    // Safari gives no focus to a button that is clicked, and the page keeps the focus in view.
    <div class="buttons" onClickCapture={({ target }) => (target as HTMLElement).focus()}>
      {/* Unlike `disabled`, `aria-disabled` lets a button keep the keyboard's focus. */}
      <button
        type="button"
        aria-disabled={match.undoPoint === undefined}
        onClick={() => controller.undo()}
      >
        Undo
      </button>
      <button type="button" aria-disabled={!match.isReviewing} onClick={() => controller.redo()}>
        Redo
      </button>
      <button
        type="button"
        class="switch"
        aria-pressed={controller.hints}
        onClick={() => controller.toggleHints()}
      >
        Hints
      </button>
      {match.isReviewing && !match.canMove && (
        <button type="button" class="primary" onClick={() => controller.reply(view)}>
          Play on from here
        </button>
      )}
      <CopyLink label="Copy link" link={match.link} />
      {settings.isChallenge && view.record.steps.length > 0 && (
        <CopyLink
          label="Copy the challenge"
          link={writeLink({ ...settings, saved: view.record.savedStart })}
        />
      )}
    </div>
  );
}

export function Play({ controller }: { controller: Controller }) {
  const { match } = controller;
  const { game } = match;
  const hasBadges = controller.hints || match.tries.length > 0;
  return (
    <section class="card play" aria-labelledby="title">
      <header>
        <h2 id="title">{game.title}</h2>
        {game.kind in PROBLEMS && <p class="quiet">LeetCode {PROBLEMS[game.kind]}</p>}
      </header>
      <p class="rules">
        {game.rules} <Aim match={match} />
      </p>
      <div class="stage">
        <div class="felt">
          <div class="seats">
            <Seat match={match} player="first" />
            {!game.isAlone && <Seat match={match} player="second" />}
          </div>
          <Board key={match.id} controller={controller} />
          <ChallengeVerdict match={match} />
          <p class={`key ${hasBadges && !match.isOver ? "" : "unseen"}`}>
            Badges: {BADGES[game.measure]} after perfect play. <span class="badge best">best</span>
          </p>
        </div>
        <Status controller={controller} />
        <Notes notes={controller.notes} />
        <Problem controller={controller} place="board" />
        <Buttons controller={controller} />
      </div>
    </section>
  );
}
