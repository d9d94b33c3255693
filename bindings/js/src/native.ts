// The WebAssembly instance, and calls into it. No view of its memory outlives a call, because
// growing the memory detaches every view.

import { readBinary } from "./binary.js";
import { type FunctionName, STATUSES } from "./generated/names.js";

type Word = number | bigint;

interface Exports {
  // Not a WebAssembly.Memory, which a project knows only if it has the DOM's types.
  memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): number;
  release(block: number, bytes: number): void;
  [name: `${string}_pointer`]: () => number;
  [name: `stonegames_${string}`]: (...words: Word[]) => number;
}

/** The JavaScript behind one context of the library's callbacks. Pointers come with their lengths. */
export interface Callbacks {
  progress?(done: bigint, total: bigint): boolean;
  moves?(position: bigint, steps: number, room: number): bigint;
  word?(position: bigint, move: number, text: number, room: number): number;
  deal?(size: number, seed: bigint, positions: number, room: number): bigint;
}

const contexts = new Map<number, Callbacks>();
let lastContext = 0;

/** Returns the context under which the library reaches these functions. */
export function register(callbacks: Callbacks): number {
  do lastContext = (lastContext + 1) | 0;
  while (contexts.has(lastContext));
  contexts.set(lastContext, callbacks);
  return lastContext;
}

export const unregister = (context: number): void => void contexts.delete(context);

/** What a callback has thrown, until the call that reached it returns. */
let thrown: { error: unknown } | undefined;

/** An exception must not unwind through the library, so it cancels the call, which throws it again. */
function guarded<T>(context: number, cancel: T, work: (callbacks: Callbacks) => T | undefined): T {
  if (thrown) return cancel;
  try {
    return work(contexts.get(context) ?? {}) ?? cancel;
  } catch (error) {
    thrown = { error };
    return cancel;
  }
}

// WebAssembly hands over every integer as signed.
const host = {
  progress: (context: number, done: bigint, total: bigint) =>
    guarded(context, true, (it) => it.progress?.(done, total)),
  moves: (context: number, position: bigint, steps: number, room: number) =>
    guarded(context, -1n, (it) => it.moves?.(position, steps >>> 0, room)),
  word: (context: number, position: bigint, move: number, text: number, room: number) =>
    guarded(context, -1, (it) => it.word?.(position, move, text >>> 0, room)),
  deal: (context: number, size: number, seed: bigint, positions: number, room: number) =>
    guarded(context, -1n, (it) =>
      it.deal?.(size >>> 0, BigInt.asUintN(64, seed), positions >>> 0, room),
    ),
  forget: unregister,
};

export const wasm = new WebAssembly.Instance(new WebAssembly.Module(readBinary()), { host })
  .exports as unknown as Exports;

/** Hears the steps done and their total. It cancels by returning true, or by throwing. */
export type Progress = (done: bigint, total: bigint) => unknown;

/** Calls `solve` with `progress` as a C function and its context. */
export function withProgress<T>(
  progress: Progress | undefined,
  solve: (callback: number, context: number) => T,
): T {
  const context = register({ progress: (done, total) => progress?.(done, total) === true });
  try {
    return solve(progress === undefined ? 0 : wasm.progress_pointer(), context);
  } finally {
    unregister(context);
  }
}

/** Reads a string that the library keeps. */
export function staticText(pointer: number): string {
  const bytes = new Uint8Array(wasm.memory.buffer, pointer >>> 0);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The name of a C status, without `STONEGAMES_ERR_`. */
export type ErrorCode = keyof typeof STATUSES;

/** Where a refusal lies, and what more the library says of it. */
export type Place = Partial<Omit<StonegamesError, keyof Error | "code">>;

/** The library refused a call, which changed nothing. */
export class StonegamesError extends Error {
  override name = "StonegamesError";
  readonly code: ErrorCode;
  /** The position of the refused move in its game's history, if a move was at fault. */
  declare readonly index?: number;
  /** The game at fault in a batch, and the number at fault, counted within its game. */
  declare readonly batchIndex?: number;
  declare readonly setupIndex?: number;
  /** A sentence with the limit that was met, or with what is wrong in a definition. */
  declare readonly limit?: string;
  /** The position at fault, in a game that you define. */
  declare readonly position?: bigint;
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

/** The fields of an error that say where it lies. */
export function placeOf({ name, code, ...place }: StonegamesError): Place {
  return place;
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
  /** Says more of a refusal, if it can. */
  explain?(code: ErrorCode): Place | undefined;
  /** Runs when the call is over, however it ended. */
  finish?(): void;
}

export type Argument = Word | Placed;

function refusal(status: number, placed: Placed[]): StonegamesError {
  const codes = Object.keys(STATUSES) as ErrorCode[];
  const code = codes.find((code) => STATUSES[code] === status) ?? "INTERNAL";
  // Explaining takes memory, and only a progress callback can have cancelled without throwing.
  if (code === "OUT_OF_MEMORY" || code === "CANCELLED") return new StonegamesError(code);
  return new StonegamesError(code, placed.map((arg) => arg.explain?.(code)).find(Boolean));
}

/** Calls `stonegames_<name>`, and throws unless it succeeds. */
export function call(name: FunctionName, ...args: Argument[]): void {
  const blocks: [number, number][] = [];
  const allocate = (bytes: number) => {
    const block = bytes < 2 ** 31 ? wasm.allocate(bytes) >>> 0 : 0;
    if (block === 0) throw new StonegamesError("OUT_OF_MEMORY");
    blocks.push([block, bytes]);
    return block;
  };
  const placed: Placed[] = [];
  try {
    const words: Word[] = [];
    for (const arg of args) {
      if (typeof arg === "object") {
        words.push(...arg.place(allocate));
        placed.push(arg);
      } else words.push(arg);
    }
    const status = wasm[`stonegames_${name}`](...words);
    if (thrown) {
      const { error } = thrown;
      thrown = undefined;
      throw error;
    }
    if (status !== 0) throw refusal(status, placed);
    for (const arg of placed) arg.collect?.();
  } finally {
    for (const arg of placed) arg.finish?.();
    for (const [block, bytes] of blocks) wasm.release(block, bytes);
  }
}
