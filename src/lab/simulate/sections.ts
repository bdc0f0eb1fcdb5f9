import type { Course, TeachingSettings } from "../../course/course.ts";
import { countQuestions } from "../../course/topic.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { knownOf, minutesOf } from "../comparison/waste.ts";
import type { Finished } from "../experiment.ts";
import type { Section, Table } from "../report/section.ts";
import { formatCell } from "../report/table.ts";
import type { Outcome } from "../run-class.ts";
import { type Estimate, interval, mean, quantile } from "../statistics.ts";
import { ASSUMPTIONS } from "../worlds/own-course.ts";

export interface Job {
  course: Course;
  label: string;
  teaching: TeachingSettings;
  learners: number;
  seed: string;
}

export interface ClassResult {
  outcomes: Outcome[];
  /** In the author's order: mean minutes, and the shares of learners who got stuck and who knew it on leaving. */
  topics: { minutes: number; stuck: number; known: number }[];
}

const MOST_TOPICS_SHOWN = 10;

export function simulationSections(finished: Finished<Job, ClassResult>[]): Section[] {
  const arms = new Map<string, ClassResult[]>();
  for (const { job, result } of finished) getOrCreate(arms, job.label, () => []).push(result);
  const { course, label } = finished[0]!.job;
  const own = arms.get(label)!;
  return [
    timeSection(course, own),
    stuckSection(course, own),
    policiesSection(arms),
    { title: "What the simulation assumes", blocks: ASSUMPTIONS },
  ];
}

const duration = (minutes: number): string =>
  minutes < 120 ? `${Math.round(minutes)} minutes` : `${(minutes / 60).toFixed(1)} hours`;

function timeSection(course: Course, classes: ClassResult[]): Section {
  const all = classes.flatMap(({ outcomes }) => outcomes);
  const times = all.filter(({ finished }) => finished).map(({ minutes }) => minutes);
  const [quick, middle, slow] = [0.1, 0.5, 0.9].map((share) => duration(quantile(times, share)));
  const counts = `Of ${all.length} simulated learners in ${classes.length} classes, ${times.length} finished.`;
  const took = `Half of those took up to ${middle}. The quickest tenth took up to ${quick}, and the slowest tenth ${slow} or more.`;
  const known = `On leaving, a learner truly knew ${formatCell(knownOf(all), 1)} of ${course.topics.length} topics on average.`;
  return { title: "Time to finish", blocks: [[counts, ...(times.length > 0 ? [took] : []), known].join(" ")] };
}

function stuckSection(course: Course, classes: ClassResult[]): Section {
  const topics = course.topics.map((topic, position) => {
    const of = (field: keyof ClassResult["topics"][number], unit: number): Estimate =>
      interval(classes.map(({ topics }) => unit * topics[position]![field]));
    return { topic, stuck: of("stuck", 100), minutes: of("minutes", 1), known: of("known", 100) };
  });
  const table = (shown: typeof topics): Pick<Table, "type" | "columns" | "rows"> => ({
    type: "table",
    columns: ["Topic", "Stuck, %", "Minutes", "Truly known, %", "Tasks", "Questions"],
    rows: shown.map(({ topic, stuck, minutes, known }) => [
      topic.title,
      stuck,
      minutes,
      known,
      topic.tasks.length,
      countQuestions(topic),
    ]),
  });
  const hardest = topics.toSorted((a, b) => b.stuck.mean - a.stuck.mean || b.minutes.mean - a.minutes.mean);
  return {
    title: "Where learners get stuck",
    blocks: [
      "A learner is stuck when the tutor sets a topic aside after repeated misses. Here that can only come from chance and from the course's shape, such as few tasks, or a prerequisite with too few questions to be sure of. It says nothing of how hard or how well written a topic is.",
      {
        name: "stuck",
        title: "The topics with the most learners stuck, with 95% intervals",
        ...table(hardest.slice(0, MOST_TOPICS_SHOWN)),
      },
      { name: "topics", title: "Every topic, in the course's order", folded: true, ...table(topics) },
    ],
  };
}

function policiesSection(arms: Map<string, ClassResult[]>): Section {
  const rows = [...arms].map(([label, classes]) => {
    const of = (measure: (outcomes: Outcome[]) => number): Estimate =>
      interval(classes.map(({ outcomes }) => measure(outcomes)));
    const finished = of((outcomes) => 100 * mean(outcomes.map((each) => Number(each.finished))));
    return [label, of(minutesOf), of(knownOf), finished] as const;
  });
  return {
    title: "Policies side by side",
    blocks: [
      "Every policy meets the same simulated classes. Read time together with what is known: a policy can be quick by teaching less.",
      {
        type: "dots",
        name: "policies",
        title: "Time in the course under each policy",
        subtitle: "The mean for a simulated learner. Lines are 95% intervals.",
        x: { label: "Minutes" },
        dots: rows.map(([row, minutes]) => ({ row, series: "minutes", ...minutes })),
      },
      {
        type: "table",
        name: "policies",
        title: "Means for a learner, with 95% intervals",
        columns: ["Policy", "Minutes", "Topics truly known", "Finished, %"],
        rows: rows.map((row) => [...row]),
      },
    ],
  };
}
