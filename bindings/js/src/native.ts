// The WebAssembly instance, and calls into it. No view of its memory outlives a call, because
// growing the memory detaches every view.

import { BINARY } from "./generated/binary.js";
import { type FunctionName, STATUSES } from "./generated/names.js";

type Word = number | bigint;

interface Exports {
  // Not a WebAssembly.Memory, which a project knows only if it has the DOM's types.
  memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): number;
  release(block: number, bytes: number): void;
  progress_pointer(): number;
  [name: `stonegames_${string}`]: (...words: Word[]) => number;
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // Uint8Array.from with a callback takes many times as long.
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The progress callbacks of the solves under way. A callback's context is its index here. */
const listeners: ((done: bigint, total: bigint) => boolean)[] = [];

export const wasm = new WebAssembly.Instance(new WebAssembly.Module(decode(BINARY)), {
  host: { progress: (index: number, done: bigint, total: bigint) => listeners[index](done, total) },
}).exports as unknown as Exports;

/** Hears the steps done and their total. It cancels by returning true, or by throwing. */
export type Progress = (done: bigint, total: bigint) => unknown;

/** Calls `solve` with `progress` as a C function and its context. */
export function withProgress<T>(
  progress: Progress | undefined,
  solve: (callback: number, context: number) => T,
): T {
  // An exception must not unwind through the library, which would leak the solve's tables.
  const thrown: unknown[] = [];
  const context = listeners.length;
  listeners.push((done, total) => {
    try {
      return progress?.(done, total) === true;
    } catch (error) {
      thrown.push(error);
      return true;
    }
  });
  try {
    return solve(progress === undefined ? 0 : wasm.progress_pointer(), context);
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  } finally {
    listeners.pop();
  }
}

/** Reads one of the library's static strings. */
export function staticText(pointer: number): string {
  const bytes = new Uint8Array(wasm.memory.buffer, pointer >>> 0);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The name of a C status, without `STONEGAMES_ERR_`. */
export type ErrorCode = keyof typeof STATUSES;

type Place = Partial<Omit<StonegamesError, keyof Error | "code">>;

/** The library refused a call, which changed nothing. */
export class StonegamesError extends Error {
  override name = "StonegamesError";
  readonly code: ErrorCode;
  /** The position of the refused move in its game's history, if a move was at fault. */
  declare readonly index?: number;
  /** The game at fault in a batch, and the number at fault, counted within its game. */
  declare readonly batchIndex?: number;
  declare readonly setupIndex?: number;
  /** For a refused set-up, a sentence with the limit. */
  declare readonly limit?: string;
  /** Where a saved game or a word of rules is damaged, from 1. */
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(code: ErrorCode, place: Place = {}) {
    const { index, batchIndex, setupIndex, limit, line, column } = place;
    const places = [
      index !== undefined && `the move at index ${index}`,
      batchIndex !== undefined && `game ${batchIndex}`,
      setupIndex !== undefined && `index ${setupIndex}`,
      line !== undefined && `line ${line}`,
      column !== undefined && `column ${column}`,
    ].filter(Boolean);
    let message = staticText(wasm.stonegames_status_message(STATUSES[code]));
    if (limit) message += `: ${limit}`;
    super(places.length > 0 ? `${message} (${places.join(", ")})` : message);
    this.code = code;
    Object.assign(this, place);
  }
}

/** Runs `work`. If it refuses a move, `blame` says which one. */
export function blaming<T>(work: () => T, blame: () => number): T {
  try {
    return work();
  } catch (error) {
    const codes = ["ILLEGAL_MOVE", "GAME_OVER", "CONTRADICTION"];
    if (!(error instanceof StonegamesError && codes.includes(error.code))) throw error;
    throw new StonegamesError(error.code, { index: blame() });
  }
}

/** Gives memory that lasts until the call returns. */
export type Allocate = (bytes: number) => number;

/** An argument that lives in the instance's memory. */
export interface Placed {
  /** Writes it there, and returns the words to pass. */
  place(allocate: Allocate): number[];
  /** Reads it back after a call that succeeded. */
  collect?(): void;
}

export type Argument = Word | Placed;

/** Calls `stonegames_<name>`, and throws unless it succeeds. */
export function call(name: FunctionName, ...args: Argument[]): void {
  const blocks: [number, number][] = [];
  const allocate = (bytes: number) => {
    const block = bytes < 2 ** 31 ? wasm.allocate(bytes) >>> 0 : 0;
    if (block === 0) throw new StonegamesError("OUT_OF_MEMORY");
    blocks.push([block, bytes]);
    return block;
  };
  try {
    const words: Word[] = [];
    for (const arg of args) {
      if (typeof arg === "object") words.push(...arg.place(allocate));
      else words.push(arg);
    }
    const status = wasm[`stonegames_${name}`](...words);
    if (status !== 0) {
      const codes = Object.keys(STATUSES) as ErrorCode[];
      throw new StonegamesError(codes.find((code) => STATUSES[code] === status) ?? "INTERNAL");
    }
    for (const arg of args) if (typeof arg === "object") arg.collect?.();
  } finally {
    for (const [block, bytes] of blocks) wasm.release(block, bytes);
  }
}
