import { resolve } from "node:path";

const target = resolve(import.meta.dirname, "..", process.env.CARGO_TARGET_DIR ?? "target");

export default {
  // Relative addresses let the page be served from any folder.
  base: "./",
  build: { outDir: resolve(target, "web"), emptyOutDir: true },
  worker: { format: "es" },
};
