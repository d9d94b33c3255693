// Numbers and results in words.

import type { GameInfo, Player } from "stonegames";

const GROUPED = new Intl.NumberFormat("en");

export const abs = (value: bigint) => (value < 0n ? -value : value);
export const largest = (values: bigint[]) => values.map(abs).sort((a, b) => Number(b - a))[0];
export const number = (value: number | bigint) => GROUPED.format(value).replace("-", "−");
export const signed = (value: bigint) => (value > 0n ? "+" : "") + number(value);

/** "1 stone", "5 stones". */
export function count(value: number | bigint, plural: string): string {
  return `${number(value)} ${Number(value) === 1 ? plural.slice(0, -1) : plural}`;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's words, with the page's capital and its way of writing numbers. */
export function typeset(words: string): string {
  return capitalised(words.replace(/-?\d+/g, (digits) => number(BigInt(digits))));
}

/** A final margin as the player to move sees it, short enough for a badge. */
export function worth({ measure }: GameInfo, margin: bigint, player: Player): string {
  const own = player === "first" ? margin : -margin;
  if (measure === "win") return own > 0n ? "win" : "lose";
  return measure === "lead" ? signed(own) : number(abs(margin));
}

/** A message, with the page's quotes round the user's text, and its own long numbers grouped. */
export function prose(message: string): string {
  const written = (_: string, quoted?: string, digits?: string) =>
    digits ? number(BigInt(digits)) : `“${quoted}”`;
  return capitalised(message).replace(/`([^`]*)`|(\b\d{5,}\b)/g, written);
}

export const sentence = (message: string) => `${prose(message)}.`;
