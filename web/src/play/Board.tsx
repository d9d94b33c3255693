// Picks the drawing for a game, and measures the room for it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controller } from "../controller.ts";
import type { Option } from "../engine/position.ts";
import { Heaps } from "./Heaps.tsx";
import { useKeyboard } from "./keyboard.ts";
import type { Room } from "./layout.ts";
import { Choices } from "./Move.tsx";
import { Numbers } from "./Numbers.tsx";
import { Stones } from "./Stones.tsx";

const DRAWINGS = { range: Numbers, heaps: Heaps, row: Stones, ring: Stones };

/** Of the screen's height, in pixels: what the scores, status and buttons need, and the least left. */
const SURROUNDINGS = 300;
const LEAST_HEIGHT = 200;

/** Takes the moves that a sample leaves out. */
function MoveField({ controller }: { controller: Controller }) {
  const { game, view, canMove, isReplyDue } = controller.match;
  const { isSampled, isReply, pieces, options, giveaway } = view.position;
  // It stays while the computer moves, so that the next move can be typed at once.
  const isRange = game.layout === "range";
  if (!isSampled || !(canMove ? !isReply : isReplyDue && isReply === isRange)) return null;
  const example = options.find(({ move }) => move !== giveaway);

  async function submit(event: Event) {
    event.preventDefault();
    const field = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    const typed = field.value;
    if (!typed.trim()) return;
    field.value = "";
    await controller.playTyped(typed);
    if (controller.problem && !field.value) field.value = typed;
  }
  return (
    <form onSubmit={submit}>
      <label class="field">
        Or any other {isRange ? "guess" : "move"}
        {pieces.length > 1 && example && `, such as “${example.label.toLowerCase()}”`}
        <input type="text" inputMode={isRange ? "numeric" : "text"} autocomplete="off" />
      </label>
      <button type="submit">Try it</button>
    </form>
  );
}

function useRoom(board: RefObject<HTMLElement | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    // Unlike `innerHeight`, this stays the same as a phone's address bar comes and goes.
    const screen = document.documentElement;
    const measure = () =>
      setRoom({
        width: board.current?.clientWidth ?? 0,
        height: Math.max(screen.clientHeight - SURROUNDINGS, LEAST_HEIGHT),
      });
    addEventListener("resize", measure);
    measure();
    return () => removeEventListener("resize", measure);
  }, []);
  return room;
}

export function Board({ controller }: { controller: Controller }) {
  const { view, game } = controller.match;
  const board = useRef<HTMLFieldSetElement>(null);
  const room = useRoom(board);
  const keyboard = useKeyboard(board);
  const [pointed, setPreview] = useState<Option>();
  const preview = view.position.options.find((option) => option === pointed);
  const props = room && { controller, room, preview, setPreview };
  const Drawing = DRAWINGS[game.layout];
  return (
    <fieldset
      ref={board}
      class={`board ${view.position.turn}`}
      aria-label="Board"
      tabIndex={-1}
      {...keyboard}
    >
      {props && <Drawing {...props} />}
      {props && view.position.isReply && <Choices {...props} options={view.position.options} />}
      <MoveField controller={controller} />
    </fieldset>
  );
}
