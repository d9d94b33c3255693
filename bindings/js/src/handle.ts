import { type ErrorCode, type Place, type Placed, wasm } from "./native.js";

const dropped = new FinalizationRegistry<() => void>((release) => release());

/** Owns an object in the library's memory, until `free` or the garbage collector releases it. */
export abstract class Handle {
  #pointer: number;
  /** How many calls under way are using it. They may call back into JavaScript. */
  #loans = 0;
  readonly #isMutable: boolean;
  readonly #release: () => void;

  protected constructor(type: "rules" | "game" | "plan" | "bisect", pointer: number) {
    this.#pointer = pointer;
    this.#isMutable = type !== "rules";
    this.#release = releaser(type, pointer);
    dropped.register(this, this.#release, this);
  }

  /** @internal */
  protected get pointer(): number {
    if (this.#pointer === 0) throw new TypeError("this object has been freed");
    if (this.#isMutable) this.#checkNotLent();
    return this.#pointer;
  }

  /**
   * The object as an argument of a call whose callbacks must not free or change it.
   * @internal
   */
  protected lent(explain: (pointer: number, code: ErrorCode) => Place | undefined): Placed {
    return {
      place: () => {
        const { pointer } = this;
        this.#loans++;
        return [pointer];
      },
      finish: () => void this.#loans--,
      explain: (code) => explain(this.#pointer, code),
    };
  }

  #checkNotLent(): void {
    if (this.#loans > 0) throw new TypeError("a callback cannot use the object that called it");
  }

  /** Releases the memory now. Calling it again does nothing, and any other call then throws. */
  free(): void {
    this.#checkNotLent();
    if (dropped.unregister(this)) this.#release();
    this.#pointer = 0;
  }
}

/** A closure made in the constructor could keep the handle alive. */
function releaser(type: string, pointer: number): () => void {
  return () => wasm[`stonegames_${type}_free`](pointer);
}
