// Checks what callers pass. WebAssembly and typed arrays would round or wrap it without a word.

import { type Placed, wasm } from "./native.js";

/** A whole number. Past 2^53 it has to be a bigint, as a number may have been rounded already. */
export type Integer = number | bigint;

/** An array or a typed array. */
export type Integers = ArrayLike<Integer> & Iterable<Integer>;

export interface ArrayType<A> {
  new (buffer: ArrayBuffer, offset?: number, length?: number): A;
  readonly BYTES_PER_ELEMENT: number;
}

function show(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 20))}`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** `value`, if it is a whole number in `min..max`. */
export function integer(value: unknown, name: string, min: Integer, max: Integer): Integer {
  if (typeof value !== "bigint" && !(typeof value === "number" && Number.isInteger(value))) {
    throw new TypeError(`${name} must be a whole number, but is ${show(value)}`);
  }
  if (value < min || value > max) {
    throw new RangeError(`${name} must be from ${min} to ${max}, but is ${value}`);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new RangeError(`${name} is past 2^53, where numbers are rounded: pass a bigint`);
  }
  return value;
}

function int32(value: unknown, name: string): number {
  return Number(integer(value, name, -(2 ** 31), 2 ** 31 - 1));
}

export function int64(value: unknown, name: string): bigint {
  return BigInt(integer(value, name, -0x8000000000000000n, 0x7fffffffffffffffn));
}

export function uint64(value: unknown, name: string): bigint {
  return BigInt(integer(value, name, 0, 2n ** 64n - 1n));
}

export function float(value: unknown, name: string): number {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  throw new TypeError(`${name} must be a number, but is ${show(value)}`);
}

/** The index of `value` among `choices`, which are in the order of the C enumeration. */
export function choice(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  if (index >= 0) return index;
  const listed = choices.map((word) => `"${word}"`).join(", ");
  throw new TypeError(`${name} must be one of ${listed}, but is ${show(value)}`);
}

/** Refuses keys other than `known`, so that a misspelt option is not ignored. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new TypeError(`options must be an object, but is ${show(options)}`);
  }
  for (const key of Object.keys(options as object)) choice(key, "an option", known);
}

export function checkArray(values: ArrayLike<unknown>, name: string): void {
  if (!Array.isArray(values) && !(ArrayBuffer.isView(values) && "length" in values)) {
    throw new TypeError(`${name} must be an array or a typed array, but is ${show(values)}`);
  }
  if ("readInt32LE" in values) {
    throw new TypeError(`${name} is a Buffer of raw bytes: parse it into numbers first`);
  }
  try {
    // A typed array that has lost its memory looks empty, but its methods throw.
    if (values.length === 0) (values as unknown[]).keys();
  } catch {
    throw new TypeError(`${name} has lost its memory: its buffer was transferred or shrunk`);
  }
}

/** An input array, passed as a pointer and a length. */
export type Input = Placed & { readonly length: number };

/** Makes the reader for arrays of one C type. `fill` checks and copies any other kind of array. */
function reader<A extends { length: number; set(values: A): void }>(
  Type: ArrayType<A>,
  fill: (target: A, values: ArrayLike<unknown>, name: string) => void,
) {
  return (values: ArrayLike<unknown>, name: string): Input => {
    checkArray(values, name);
    const { length } = values;
    return {
      length,
      place(allocate) {
        const pointer = allocate(length * Type.BYTES_PER_ELEMENT);
        let target: A;
        // An element's getter may call the library, grow the memory and so empty the target.
        do {
          target = new Type(wasm.memory.buffer, pointer, length);
          if (values instanceof Type) target.set(values);
          else fill(target, values, name);
        } while (target.length !== length);
        return [pointer, length];
      },
    };
  };
}

export const isInt32 = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value;

/**
 * Copies the leading values that need no conversion, and counts them. This is most of the time of a
 * call on a plain array, and taking four at a step nearly halves it.
 */
function copyInt32s(target: Int32Array, values: ArrayLike<unknown>): number {
  let i = 0;
  for (const end = target.length - 3; i < end; i += 4) {
    const a = values[i];
    const b = values[i + 1];
    const c = values[i + 2];
    const d = values[i + 3];
    if (!(isInt32(a) && isInt32(b) && isInt32(c) && isInt32(d))) break;
    target[i] = a;
    target[i + 1] = b;
    target[i + 2] = c;
    target[i + 3] = d;
  }
  return i;
}

export const int32s = reader(Int32Array, (target, values, name) => {
  for (let i = copyInt32s(target, values); i < target.length; i++) {
    const value = values[i];
    target[i] = isInt32(value) ? value : int32(value, `${name}[${i}]`);
  }
});

/** Making a bigint of each small number would take most of a call's time. */
function widen(target: BigInt64Array, values: ArrayLike<unknown>, name: string, check = int64) {
  const halves = new Int32Array(target.buffer, target.byteOffset, 2 * target.length);
  for (let i = 0; i < target.length; i++) {
    const value = values[i];
    if (isInt32(value)) {
      halves[2 * i] = value;
      halves[2 * i + 1] = value >> 31;
    } else target[i] = check(value, `${name}[${i}]`);
  }
}

export const int64s = reader(BigInt64Array, widen);

/** Named rows of stones, end to end as one set-up. */
export function joined(rows: Record<string, Integers>): BigInt64Array {
  for (const [name, values] of Object.entries(rows)) checkArray(values, name);
  const numbers = new BigInt64Array(Object.values(rows).reduce((sum, row) => sum + row.length, 0));
  let start = 0;
  for (const [name, values] of Object.entries(rows)) {
    const target = numbers.subarray(start, start + values.length);
    widen(target, values, name, (value, place) => BigInt(int32(value, place)));
    start += target.length;
  }
  return numbers;
}

export const floats = reader(Float64Array, (target, values, name) => {
  for (let i = 0; i < target.length; i++) target[i] = float(values[i], `${name}[${i}]`);
});

export const sizes = reader(Uint32Array, (target, values, name) => {
  for (let i = 0; i < target.length; i++) {
    target[i] = Number(integer(values[i], `${name}[${i}]`, 0, 2 ** 32 - 1));
  }
});

export const bytes = reader(Uint8Array, (target, values, name) => {
  for (let i = 0; i < target.length; i++) {
    target[i] = Number(integer(values[i], `${name}[${i}]`, 0, 255));
  }
});

/** A text for C, which would stop at a NUL and miss what follows. */
export function utf8(text: string, name: string, ending = ""): Input {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string`);
  return bytes(new TextEncoder().encode(text.replaceAll("\0", "?") + ending), name);
}

export const gameSize = (value: Integer) => Number(integer(value, "size", 0, 2 ** 32 - 1));
export const row = (stones: Integers) => int32s(stones, "stones");
export const both = (alice: Integers, bob: Integers) => [
  int32s(alice, "alice"),
  int32s(bob, "bob"),
];
export const range = (low: Integer, high: Integer) => [int64(low, "low"), int64(high, "high")];

/** A pointer to a struct that starts with its own size. `fields` are at byte offsets. */
export function struct(
  size: number,
  fields: Record<number, number | bigint | Placed | Double>,
): Placed {
  return {
    place(allocate) {
      const content = new DataView(new ArrayBuffer(size));
      content.setUint32(0, size, true);
      for (const [key, field] of Object.entries(fields)) {
        if (typeof field === "bigint") {
          content.setBigUint64(Number(key), field, true);
          continue;
        }
        if (typeof field === "object" && "double" in field) {
          content.setFloat64(Number(key), field.double, true);
          continue;
        }
        const words = typeof field === "number" ? [field] : field.place(allocate);
        for (const [i, word] of words.entries()) content.setUint32(Number(key) + 4 * i, word, true);
      }
      return bytes(new Uint8Array(content.buffer), "options").place(allocate).slice(0, 1);
    },
  };
}

interface Double {
  double: number;
}
