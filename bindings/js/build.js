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
 * Spells a byte as a letter for its remainder by 86, after a space if its quotient is 1, or a "!" if it
 * is 2. Unlike base64, this spells equal bytes alike wherever they stand, so the text compresses almost
 * as well as the binary does, to a quarter less. src/binary.ts reads it.
 */
function spelled(binary) {
  const spell = (byte) =>
    ["", " ", "!"][Math.floor(byte / 86)] + String.fromCharCode(40 + (byte % 86));
  return Array.from(binary, spell).join("");
}

const header = readFileSync("../../include/stonegames.h", "utf8");
const files = {
  binary: [`export const SPELLED: string = ${JSON.stringify(spelled(compile()))};`],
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
