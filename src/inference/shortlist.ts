/** The best few of the items offered, best first. Among equals, the first offered stays ahead. */
export class Shortlist<Item> {
  readonly entries: { item: Item; score: number }[] = [];
  readonly #length: number;

  constructor(length: number) {
    this.#length = length;
  }

  /** Whether this score would get on the list. Rounding alone does not beat a tie, or a search would visit them all. */
  admits(score: number): boolean {
    return score > (this.entries[this.#length - 1]?.score ?? -Infinity) + 1e-12;
  }

  add(item: Item, score: number): void {
    this.entries.splice(this.entries.findLastIndex((entry) => entry.score >= score) + 1, 0, { item, score });
    if (this.entries.length > this.#length) this.entries.pop();
  }
}

/** A joint state, by variable, scored by the logarithm of its probability. */
export type Assignments = Shortlist<Int32Array>;
