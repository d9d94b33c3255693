// Compiles the library to WebAssembly, and writes it to src/generated/ with the header's names
// and numbers. As text in a module, it loads at once under any runtime or bundler.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { declarations } from "./declarations.js";
import { writeLicences } from "./licences.js";

const TARGET = "wasm32-unknown-unknown";
const { CARGO = "cargo", RUSTC = "rustc", CARGO_TARGET_DIR = "target" } = process.env;
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const FLAGS = [
  `-Ctarget-feature=${process.env.STONEGAMES_NO_SIMD ? "-" : "+"}simd128`,
  `--remap-path-prefix=${resolve("../..")}=.`,
  "-Clink-arg=--compress-relocations",
  // These save a tenth of the size at no cost in speed. opt-level "s" makes VII five times slower.
  "-Cllvm-args=-inline-threshold=40",
  "-Cllvm-args=-unroll-runtime=false -unroll-allow-partial=false -unroll-allow-peeling=false",
  "-Cllvm-args=-force-vector-interleave=1",
];

function compile() {
  const standardLibrary = execFileSync(RUSTC, ["--print", "target-libdir", "--target", TARGET]);
  if (!existsSync(standardLibrary.toString().trim())) {
    console.error(`Rust's WebAssembly target is missing. Get it with one of:
    rustup target add ${TARGET}
    conda install -c conda-forge rust rust-std-${TARGET}`);
    process.exit(1);
  }
  const directory = resolve("../..", CARGO_TARGET_DIR);
  const options = ["--locked", "--profile=wasm", "--target", TARGET, "--target-dir", directory];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: FLAGS.join("\x1f") };
  execFileSync(CARGO, ["build", ...options], { cwd: "wasm", env, stdio: "inherit" });
  return readFileSync(join(directory, TARGET, "wasm/stonegames_wasm.wasm"));
}

/**
 * The lines of a module that holds the binary as text, for src/binary.ts to read. Bytes are ranked from
 * the commonest. A byte is spelled as a letter for its rank's remainder by 86, after a space if the
 * quotient is 1, or a "!" if it is 2. Unlike base64, this spells equal bytes alike wherever they stand,
 * so the text compresses as well as the binary does, which is a quarter better.
 */
function spelled(binary) {
  const counts = Array(256).fill(0);
  for (const byte of binary) counts[byte]++;
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spell = (rank) =>
    ["", " ", "!"][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86));
  const spellings = counts.map((_, byte) => spell(ranked.indexOf(byte)));
  const text = Array.from(binary, (byte) => spellings[byte]).join("");
  return [
    `export const RANKED: number[] = [${ranked}];`,
    `export const SPELLED: string = ${JSON.stringify(text)};`,
  ];
}

const header = readFileSync("../../include/stonegames.h", "utf8");
const files = {
  binary: spelled(compile()),
  ...declarations(header),
};
rmSync("src/generated", { recursive: true, force: true });
mkdirSync("src/generated", { recursive: true });
for (const [name, lines] of Object.entries(files)) {
  writeFileSync(`src/generated/${name}.ts`, lines.join("\n"));
}
rmSync("dist", { recursive: true, force: true });
copyFileSync("../../LICENSE", "LICENSE");
writeLicences("stonegames-wasm", TARGET, "licences");
