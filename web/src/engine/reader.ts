// The command's reader, as WebAssembly. `reader/wasm/lib.rs` describes what goes in and out.

import type { GameInfo } from "stonegames";
import address from "../generated/reader.wasm?url";
import type { Note } from "../note.ts";
import { count } from "../words.ts";
import { describe } from "./games.ts";

/** A text or a file, and the readings that the user has picked for it. */
export interface Pasted {
  file: Blob;
  flags: string[];
}

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  read(): number;
}

type Reply = { refusal: Note } | { lengths: number[]; notes: Note[] };

const MOST_BYTES = 2 ** 28;
const MOST_BYTES_TRIED = 2 ** 18;
const SHORTEST_START = 2 ** 18;

let compiled: WebAssembly.Module | undefined;

async function download(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
  } catch {
    throw new Error("the reader could not be downloaded. Check the connection, and try again");
  }
}

/** A refusal has no set-ups, and one note. The start of a file gives a refusal or an empty list. */
async function attempt(
  { kind, shape, least, greatest }: GameInfo,
  maxSize: bigint,
  { file, flags }: Pasted,
  isStart = false,
): Promise<{ setups?: BigInt64Array[]; notes: Note[] }> {
  const limits = { least: `${least}`, greatest: `${greatest}`, maxSize: `${maxSize}` };
  const head = JSON.stringify({ kind, shape, ...limits, flags, isStart });
  const request = new Uint8Array(await new Blob([head, "\n", file]).arrayBuffer());

  // An instance for each text gives its memory back.
  compiled ??= await download();
  const reader = (await WebAssembly.instantiate(compiled)).exports as unknown as Exports;
  const view = (length: number) => {
    const start = reader.buffer(length) >>> 0;
    return new Uint8Array(reader.memory.buffer, start, length);
  };
  view(request.length).set(request);
  const bytes = view(reader.read() >>> 0);

  const end = bytes.indexOf("\n".charCodeAt(0));
  const reply: Reply = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  if ("refusal" in reply) return { notes: [reply.refusal] };
  const numbers = new BigInt64Array(bytes.slice(end + 1).buffer);
  let at = 0;
  const setups = reply.lengths.map((length) => {
    at += length;
    return numbers.subarray(at - length, at);
  });
  return { setups, notes: reply.notes };
}

/** Ever longer starts of a file show whether it is hopeless, long before all of it is read. */
async function refusalOfStart(game: GameInfo, maxSize: bigint, { file, flags }: Pasted) {
  for (let size = SHORTEST_START; 4 * size < file.size; size *= 8) {
    const reply = await attempt(game, maxSize, { file: file.slice(0, size), flags }, true);
    if (!reply.setups) return reply;
  }
  return undefined;
}

/** Each game's numbers. A refusal is thrown, as an error with `readings`. */
export async function read(
  game: GameInfo,
  maxSize: bigint,
  { file, flags }: Pasted,
): Promise<{ setups: BigInt64Array[]; notes: Note[] }> {
  if (file.size > MOST_BYTES) throw new Error("the page reads at most 256 MiB");
  const { setups, notes } =
    (await refusalOfStart(game, maxSize, { file, flags })) ??
    (await attempt(game, maxSize, { file, flags }));
  for (const reading of file.size > MOST_BYTES_TRIED ? [] : notes.flatMap((it) => it.readings)) {
    const other = await attempt(game, maxSize, { file, flags: [...flags, reading.flag] });
    const [numbers, ...more] = other.setups ?? [];
    const rest = more.length > 0 ? `, and ${count(more.length, "more games")}` : "";
    reading.result = numbers && describe({ game, numbers }) + rest;
  }
  if (!setups) throw Object.assign(new Error(notes[0].text), notes[0]);
  return { setups, notes };
}

/** The one number that a text surely is, in plain digits, or else nothing. */
export async function readNumber(game: GameInfo, text: string): Promise<string> {
  const pasted = { file: new Blob([text]), flags: [] };
  const { setups, notes } = await attempt({ ...game, shape: "pile" }, game.maxSize, pasted);
  return setups?.length === 1 && notes.length === 0 ? `${setups[0][0]}` : "";
}
