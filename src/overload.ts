/** Work was turned away before it began, so it is safe to send again. */
export class Overloaded extends Error {
  override readonly name = "Overloaded";
  readonly reason: "requests" | "uploads" | "passwords" | "stopping";

  constructor(reason: Overloaded["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

/** Bounds the work that is under way. What does not fit is refused at once, as a queue would only make it late. */
export class Gate {
  load = 0;
  readonly #capacity: number;
  readonly #reason: Overloaded["reason"];

  constructor(reason: Overloaded["reason"], capacity: number) {
    this.#reason = reason;
    this.#capacity = capacity;
  }

  check(weight = 1): void {
    if (this.load + weight > this.#capacity) throw new Overloaded(this.#reason);
  }

  async run<T>(work: () => T | Promise<T>): Promise<T> {
    this.check();
    this.load++;
    try {
      return await work();
    } finally {
      this.load--;
    }
  }
}
