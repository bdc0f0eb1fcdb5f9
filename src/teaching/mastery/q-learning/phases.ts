import { sum } from "../../collections.ts";

/** How far one table has come with one unit. Training explores; once it has converged, use exploits. */
export interface Training {
  /** How many tasks each of the latest learners needed, oldest first. */
  episodes: number[];
  converged: boolean;
}

const WINDOW = 10;
const LEAST_GAIN = 0.1;

/** A table has converged once its last ten learners needed within a tenth of the tasks that the ten before did. */
export function noteEpisode(training: Training, tasks: number): void {
  const { episodes } = training;
  episodes.push(tasks);
  if (episodes.length > 2 * WINDOW) episodes.shift();
  if (episodes.length < 2 * WINDOW) return;
  const before = sum(episodes.slice(0, WINDOW));
  training.converged ||= Math.abs(before - sum(episodes.slice(WINDOW))) <= LEAST_GAIN * before;
}
