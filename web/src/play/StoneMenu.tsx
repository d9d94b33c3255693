// The moves of a stone that several point at, offered once it has been picked.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Option } from "../engine/position.ts";
import { stepFocus } from "./keyboard.ts";
import { type BoardProps, Choices } from "./Move.tsx";

interface StoneMenuProps extends BoardProps {
  options: Option[];
  onClose(): void;
}

export function StoneMenu({ options, onClose, ...props }: StoneMenuProps) {
  const menu = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => menu.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  /** The arrow keys go round the menu, and Escape goes back to its stone. */
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") onClose();
    else stepFocus(event, [...(menu.current?.querySelectorAll("button") ?? [])]);
  }

  return (
    <fieldset ref={menu} class="menu" aria-label="Moves at this stone" onKeyDown={onKeyDown}>
      <Choices {...props} options={options} />
    </fieldset>
  );
}
