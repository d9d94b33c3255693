// Calls by the shape of their result. Every result is a copy that the caller owns.

import { type ArrayType, struct } from "./arguments.js";
import { type FunctionName, TEXT_LEN } from "./generated/names.js";
import { type Allocate, type Argument, call, type Placed, wasm } from "./native.js";

/** An output array of `length` items, or with no length a single value. */
export class Output<A> implements Placed {
  /** What the call wrote. */
  values!: A;
  #pointer = 0;
  readonly #bytes: number;

  /** An item that is a struct takes `width` elements of `Type`. */
  constructor(
    private readonly Type: ArrayType<A>,
    private readonly length?: number,
    width = 1,
  ) {
    this.#bytes = (length ?? 1) * width * Type.BYTES_PER_ELEMENT;
  }

  place(allocate: Allocate): number[] {
    this.#pointer = allocate(this.#bytes);
    return this.length === undefined ? [this.#pointer] : [this.#pointer, this.length];
  }

  collect(): void {
    const start = this.#pointer;
    this.values = new this.Type(wasm.memory.buffer.slice(start, start + this.#bytes));
  }
}

export function getOutput<A>(output: Output<A>, name: FunctionName, ...args: Argument[]): A {
  call(name, ...args, output);
  return output.values;
}

function getter<T>(Type: ArrayType<ArrayLike<T>>) {
  return (name: FunctionName, ...args: Argument[]): T =>
    getOutput(new Output(Type), name, ...args)[0];
}

export const getInt32 = getter<number>(Int32Array);
export const getInt64 = getter<bigint>(BigInt64Array);
export const getFloat = getter<number>(Float64Array);
/** A `size_t` or a pointer. */
export const getSize = getter<number>(Uint32Array);

export function getInt64s(length: number, name: FunctionName, ...args: Argument[]): BigInt64Array {
  return getOutput(new Output(BigInt64Array, length), name, ...args);
}

/** The bytes of a struct that starts with its own size, once the call has filled it in. */
export function getStruct(bytes: number, name: FunctionName, ...args: Argument[]): ArrayBuffer {
  let [start, written] = [0, new ArrayBuffer(0)];
  call(name, ...args, {
    place(allocate) {
      [start] = struct(bytes, {}).place(allocate);
      return [start];
    },
    collect() {
      written = wasm.memory.buffer.slice(start, start + bytes);
    },
  });
  return written;
}

export function getLongText(length: number, name: FunctionName, ...args: Argument[]): string {
  const bytes = getOutput(new Output(Uint8Array, length), name, ...args);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function getText(name: FunctionName, ...args: Argument[]): string {
  return getLongText(2 * TEXT_LEN, name, ...args);
}

/** A call's last `count` outputs, each an `int32_t` or a pointer. */
export function getWords(count: number, name: FunctionName, ...args: Argument[]): number[] {
  const words = Array.from({ length: count }, () => new Output(Int32Array));
  call(name, ...args, ...words);
  return words.map((word) => word.values[0]);
}

export function getPair(name: FunctionName, ...args: Argument[]): [bigint, bigint] {
  const [first, second] = [new Output(BigInt64Array), new Output(BigInt64Array)];
  call(name, ...args, first, second);
  return [first.values[0], second.values[0]];
}

/** What each player has scored. */
export interface Scores {
  first: bigint;
  second: bigint;
}

export function getScores(name: FunctionName, ...args: Argument[]): Scores {
  const [first, second] = getPair(name, ...args);
  return { first, second };
}

/** Both ends are included. */
export interface Range {
  low: bigint;
  high: bigint;
}

export function getRange(name: FunctionName, ...args: Argument[]): Range {
  const [low, high] = getPair(name, ...args);
  return { low, high };
}

/** `STONEGAMES_NONE` is null. */
export function optional(value: bigint): bigint | null {
  return value === -1n ? null : value;
}

/** One step of a strategy, for the answers `low..high`. The root of a tree is its first node. */
export interface TreeNode extends Range {
  /** What to guess or probe, or null where a pass/fail search has ended. */
  probe: bigint | null;
  /** The most that is still to pay from here. */
  cost: bigint;
  /** The index of the next node after "lower" or a fail. */
  lower: number | null;
  /** The index of the next node after "higher" or a pass. */
  higher: number | null;
}

export function getTree(length: number, name: FunctionName, ...args: Argument[]): TreeNode[] {
  const fields = getOutput(new Output(BigInt64Array, length, 6), name, ...args);
  const child = (index: bigint) => (index < 0n ? null : Number(index));
  return Array.from({ length }, (_, i) => {
    const [low, high, probe, cost, lower, higher] = fields.subarray(6 * i, 6 * i + 6);
    return { low, high, probe: optional(probe), cost, lower: child(lower), higher: child(higher) };
  });
}
