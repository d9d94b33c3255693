import { wasm } from "./native.js";

const dropped = new FinalizationRegistry<() => void>((release) => release());

/** Owns an object in the library's memory, until `free` or the garbage collector releases it. */
export abstract class Handle {
  #pointer: number;
  readonly #release: () => void;

  protected constructor(type: "game" | "plan" | "bisect", pointer: number) {
    this.#pointer = pointer;
    this.#release = releaser(type, pointer);
    dropped.register(this, this.#release, this);
  }

  /** @internal */
  protected get pointer(): number {
    if (this.#pointer === 0) throw new TypeError("this object has been freed");
    return this.#pointer;
  }

  /** Releases the memory now. Calling it again does nothing, and any other call then throws. */
  free(): void {
    if (dropped.unregister(this)) this.#release();
    this.#pointer = 0;
  }
}

/** A closure made in the constructor could keep the handle alive. */
function releaser(type: string, pointer: number): () => void {
  return () => wasm[`stonegames_${type}_free`](pointer);
}
