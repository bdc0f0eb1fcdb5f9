import { type ModelFile, parseModelFile, toModelFile } from "../../teaching/model-file.ts";
import type { Fit } from "./fit.ts";

/**
 * A log does not say what kind of task a row was, in what format or how long, so what all its tasks share says nothing
 * of a course's pages. Only how each topic and task differs from the rest is kept. See model/page-effects.ts.
 */
const OF_MADE_UP_TASKS = /^teaches (?!topic |page )/;

export function modelFileOf({ room }: Fit): ModelFile {
  const file = toModelFile(room, "real");
  // A weight still at 0 was only looked at, as those of a test log's own items are.
  const weights = file.weights.filter(({ name, mean }) => mean !== 0 && !OF_MADE_UP_TASKS.test(name));
  // Better to refuse now a model that a class would refuse later.
  return parseModelFile({ ...file, weights });
}
