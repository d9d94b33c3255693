// Numbers and results in words.

import type { GameKind, Player } from "stonegames";
import { LOOKS } from "./looks.ts";

const GROUPED = new Intl.NumberFormat("en");

export const abs = (value: bigint) => (value < 0n ? -value : value);
export const largest = (values: bigint[]) => values.map(abs).sort((a, b) => Number(b - a))[0];
export const number = (value: number | bigint) => GROUPED.format(value).replace("-", "−");
export const signed = (value: bigint) => (value > 0n ? "+" : "") + number(value);

/** "1 stone", "5 stones". */
export function count(value: number | bigint, plural: string): string {
  return `${number(value)} ${Number(value) === 1 ? plural.slice(0, -1) : plural}`;
}

export function playerName(kind: GameKind, player: Player): string {
  const names = kind === "guess" ? ["Guesser", "Chooser"] : ["Alice", "Bob"];
  return names[player === "first" ? 0 : 1];
}

/** A final margin as the player to move sees it, short enough for a badge. */
export function worth(kind: GameKind, margin: bigint, player: Player): string {
  const own = player === "first" ? margin : -margin;
  switch (LOOKS[kind].measure) {
    case "margin":
      return signed(own);
    case "winner":
      return own > 0n ? "win" : "lose";
    default:
      return number(abs(margin));
  }
}

/** How a game with this final margin ends. */
export function outcome(kind: GameKind, margin: bigint): string {
  const winner = playerName(kind, margin > 0n ? "first" : "second");
  switch (LOOKS[kind].measure) {
    case "margin":
      return margin === 0n ? "It is a draw" : `${winner} wins by ${number(abs(margin))}`;
    case "winner":
      return `${winner} wins`;
    case "cost":
      return `The guesser pays ${number(-margin)}`;
    case "score":
      return `Alice scores ${number(margin)}`;
  }
}

/** What a mistake cost. */
export function damage(kind: GameKind, loss: bigint): string {
  return LOOKS[kind].measure === "winner" ? "lost the win" : `lost ${number(loss)}`;
}

export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
