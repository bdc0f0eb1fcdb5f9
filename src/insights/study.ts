/** Long work that yields wherever it can be paused, so that a server can go on answering. */
export type Study<Result> = Generator<void, Result>;

/** Runs a study without a pause, where nobody else is waiting. */
export function toEnd<Result>(study: Study<Result>): Result {
  let step = study.next();
  while (!step.done) step = study.next();
  return step.value;
}

export function* mapping<Item, Result>(items: Iterable<Item>, change: (item: Item) => Result): Study<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item));
    yield;
  }
  return results;
}
