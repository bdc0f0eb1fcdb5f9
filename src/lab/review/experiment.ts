import { range } from "../best-first/law.ts";
import type { Experiment } from "../experiment.ts";
import type { Section } from "../report/section.ts";
import { type Estimate, interval, mean } from "../statistics.ts";
import { DAYS, liveWeeks, noReview, reviewWhenDue, roundRobin, type Weeks } from "./weeks.ts";
import { WORLDS } from "./world.ts";

interface Job {
  world: number;
  seed: string;
}

const HABITS = ["No review", "Round robin", "Review when due"] as const;
type Result = Record<(typeof HABITS)[number], Weeks[]>;

const RUNS = 10;
const LEARNERS = 4;

export const review: Experiment<Job, Result> = {
  name: "review",
  title: "Review: what is still known weeks later",

  jobs: ({ seed, runs = RUNS }) =>
    WORLDS.flatMap((_, world) => range(runs).map((run) => ({ world, seed: `${seed} ${world} ${run}` }))),

  run({ world, seed }) {
    const { spread } = WORLDS[world]!;
    const due = liveWeeks(spread, seed, Array(LEARNERS).fill(reviewWhenDue));
    const asLong = due.map(({ minutes }) => roundRobin(minutes));
    return {
      "No review": liveWeeks(spread, seed, Array(LEARNERS).fill(noReview)),
      "Round robin": liveWeeks(spread, seed, asLong),
      "Review when due": due,
    };
  },

  report: (finished) =>
    WORLDS.map((_, world) =>
      reportWorld(
        world,
        finished.flatMap(({ job, result }) => (job.world === world ? [result] : [])),
      ),
    ),
};

function reportWorld(world: number, results: Result[]): Section {
  const { title } = WORLDS[world]!;
  const over = (habit: keyof Result, measure: (weeks: Weeks) => number): Estimate =>
    interval(results.map((result) => mean(result[habit].map(measure))));
  const heldOn = (habit: keyof Result, day: number): Estimate =>
    over(habit, ({ retention }) => 100 * retention[day - 1]!);
  const rows = HABITS.map((habit) => [
    habit,
    over(habit, ({ minutes }) => minutes),
    over(habit, ({ retention }) => 100 * mean(retention)),
    heldOn(habit, DAYS),
  ]);
  const series = HABITS.map((label) => ({
    label,
    points: range(DAYS).map((index) => ({ x: index + 1, ...heldOn(label, index + 1) })),
  }));
  return {
    title,
    blocks: [
      "Simulated learners complete a course on day 0, and come back daily. Round robin gets the minutes that review took.",
      {
        type: "table",
        name: `review-${world + 1}`,
        title: `${title}: topics held, with 95% intervals`,
        columns: ["Habit", "Minutes", "Held on an average day, %", `Held on day ${DAYS}, %`],
        rows,
        digits: 1,
      },
      {
        type: "curves",
        name: `review-days-${world + 1}`,
        title,
        subtitle: "The mean over runs, with its 95% interval",
        x: { label: "Days since the course" },
        y: { label: "Topics held, %", domain: [0, 100] },
        series,
      },
    ],
  };
}
