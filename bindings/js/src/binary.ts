// The library's WebAssembly, from the text that build.js spells it in.

import { RANKED, SPELLED } from "./generated/binary.js";

const LETTERS = 86;
const FIRST_LETTER = 40;
const SPACE = 32;

export function readBinary(): Uint8Array<ArrayBuffer> {
  // The bytes overwrite their own text, which is never shorter.
  const text = new TextEncoder().encode(SPELLED);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const quotient = text[at] < FIRST_LETTER ? text[at++] - SPACE + 1 : 0;
    text[length++] = RANKED[quotient * LETTERS + text[at] - FIRST_LETTER];
  }
  return text.subarray(0, length);
}
