// A move on the board, and its hint.

import type { ComponentChildren } from "preact";
import type { Controller } from "../controller.ts";
import { Spoken } from "../controls.tsx";
import type { Option } from "../engine/position.ts";
import { number, worth } from "../words.ts";
import type { Room } from "./layout.ts";

export interface BoardProps {
  controller: Controller;
  room: Room;
  /** The move under the pointer or the keyboard's focus. */
  preview?: Option;
  setPreview(option?: Option): void;
}

interface MoveProps extends BoardProps {
  option?: Option;
  /** For a piece that several moves point at: a click offers them, and plays none. */
  menu?: { isOpen: boolean; toggle(): void };
  class: string;
  children: ComponentChildren;
}

export function Badge({ controller, option }: { controller: Controller; option?: Option }) {
  const { game, view, tries } = controller.match;
  const wasTried = tries.some(({ move }) => move === option?.move);
  if (!option || !(controller.hints || wasTried)) return null;
  const text = worth(game, option.margin, view.position.turn);
  const isBest = option.loss === 0n;
  // Where every move loses, none deserves a star.
  const hasStar = isBest && text !== "lose";
  return (
    <>
      <span class={`badge ${hasStar ? "best" : ""} ${wasTried ? "tried" : ""}`} aria-hidden="true">
        {text}
      </span>
      <Spoken text={`(${option.outcome}${isBest ? ": best" : ""})`} />
    </>
  );
}

/** A button if the user can make the move now. */
export function Move({ controller, option, menu, setPreview, children, class: style }: MoveProps) {
  const { canMove, view } = controller.match;
  if (!option || !canMove) return <span class={style}>{children}</span>;
  if (menu) {
    return (
      <button
        type="button"
        class={`move ${style}`}
        aria-expanded={menu.isOpen}
        onClick={(event) => event.detail < 2 && menu.toggle()}
      >
        {children}
      </button>
    );
  }
  return (
    <button
      type="button"
      class={`move ${style}`}
      // The second click of a double click would land on the next position's move.
      onClick={(event) => event.detail < 2 && controller.play(option.move, view)}
      onPointerEnter={(event) => event.pointerType === "mouse" && setPreview(option)}
      onPointerLeave={() => setPreview(undefined)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && setPreview(option)}
      onBlur={() => setPreview(undefined)}
    >
      {children}
    </button>
  );
}

/** Moves as plain buttons, by their words or, if `isBrief`, by their amounts. */
export function Choices({
  options,
  isBrief,
  ...props
}: BoardProps & { options: Option[]; isBrief?: boolean }) {
  return (
    <div class={`choices ${isBrief ? "brief" : ""}`}>
      {options.map((option) => (
        <Move key={option.label} {...props} option={option} class="choice">
          <span aria-hidden="true">{isBrief ? number(option.amount) : option.label}</span>
          <Spoken text={option.label} />
          <Badge controller={props.controller} option={option} />
        </Move>
      ))}
    </div>
  );
}
