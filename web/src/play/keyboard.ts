// The keyboard on the board. The board itself holds the focus only while there is no move to make.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isInView } from "../focus.ts";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Has an arrow key move the focus round these controls. */
export function stepFocus(event: KeyboardEvent, controls: HTMLElement[]): void {
  if (event.altKey || !(event.key in ARROWS)) return;
  event.preventDefault();
  event.stopPropagation();
  const index = controls.indexOf(event.target as HTMLElement);
  controls.at((index + ARROWS[event.key]) % controls.length)?.focus();
}

/** The board's event handlers. */
export function useKeyboard(board: RefObject<HTMLElement | null>) {
  /** Where on the board the focus last was, and whether the user has been typing their moves. */
  const last = useRef({ x: 0, y: 0, isTyping: false });
  const moves = () => [...(board.current?.querySelectorAll<HTMLElement>(".move") ?? [])];

  function placeOf(element: Element) {
    const [box, origin] = [element.getBoundingClientRect(), board.current?.getBoundingClientRect()];
    return { x: box.x - (origin?.x ?? 0), y: box.y - (origin?.y ?? 0) };
  }

  function handOnFocus() {
    if (document.activeElement !== board.current) return;
    const distance = (move: Element) => {
      const { x, y } = placeOf(move);
      return Math.hypot(x - last.current.x, y - last.current.y);
    };
    const field = last.current.isTyping ? board.current?.querySelector("input") : undefined;
    const next = field ?? moves().sort((a, b) => distance(a) - distance(b))[0];
    next?.focus({ preventScroll: true });
    if (next?.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
  }
  useLayoutEffect(handOnFocus);

  function onFocusIn(event: FocusEvent) {
    const target = event.target as Element;
    if (target === board.current) return handOnFocus();
    // After a move from a stone's menu, the focus goes back to where that stone was.
    if (target.closest(".menu")) return;
    // Answering a guess says nothing about how the next guess will be made.
    const isTyping = target.matches(".choice") ? last.current.isTyping : !!target.closest("form");
    last.current = { ...placeOf(target), isTyping };
  }

  /** A key that is held down plays once, and a move that is off the screen is shown and not played. */
  function guardPlay(event: KeyboardEvent) {
    const move = (event.target as Element).closest(".move");
    if (!move || (!event.repeat && isInView(move))) return;
    event.preventDefault();
    move.scrollIntoView({ block: "nearest" });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" || event.key === " ") guardPlay(event);
    else if (!(event.target instanceof HTMLInputElement)) stepFocus(event, moves());
  }

  return { onFocusIn, onKeyDown };
}
