import type { Course, TeachingSettings, Topic } from "../../course/course.ts";
import { countQuestions } from "../../course/topic.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { compileSyllabus, type Plan } from "../../teaching/syllabus.ts";
import { knownOf, minutesOf } from "../comparison/waste.ts";
import type { Finished } from "../experiment.ts";
import type { Section, Table } from "../report/section.ts";
import { formatCell } from "../report/table.ts";
import type { Outcome } from "../run-class.ts";
import { type Estimate, interval, mean, quantile } from "../statistics.ts";
import { ASSUMPTIONS, canSimulate, EXAM_ASSUMPTIONS } from "../worlds/own-course.ts";

export interface Job {
  course: Course;
  label: string;
  teaching: TeachingSettings;
  learners: number;
  seed: string;
}

export interface ClassResult {
  outcomes: Outcome[];
  /** Means over the learners, by the topic's position in the syllabus. An exam that was not sat scores 0. */
  topics: { minutes: number; stuck: number; known: number; score: number; materials: number }[];
}

const MOST_TOPICS_SHOWN = 10;

export function simulationSections(finished: Finished<Job, ClassResult>[], given: { course: Course }): Section[] {
  const arms = new Map<string, ClassResult[]>();
  for (const { job, result } of finished) getOrCreate(arms, job.label, () => []).push(result);
  const { course, label } = finished[0]!.job;
  const own = arms.get(label)!;
  const { plans } = compileSyllabus(course, "1");
  const exams = plans.filter(({ goal }) => goal === "exam");
  const taught = plans.filter(({ goal }) => goal === "mastery");
  const passedOver = given.course.topics.filter((topic) => !canSimulate(topic));
  return [
    ...(passedOver.length > 0 ? [passedOverSection(passedOver)] : []),
    timeSection(course, own),
    ...(taught.length > 0 ? [stuckSection(taught, own)] : []),
    ...(exams.length > 0 ? [examsSection(exams, own)] : []),
    policiesSection(arms, exams),
    { title: "What the simulation assumes", blocks: [...ASSUMPTIONS, ...(exams.length > 0 ? EXAM_ASSUMPTIONS : [])] },
  ];
}

function passedOverSection(topics: Topic[]): Section {
  const named = topics.map(({ title, goal }) => `${title} (${goal})`).join(", ");
  return {
    title: "Topics passed over",
    blocks: [
      `Only mastery and exam topics can be simulated. These are taken as known, and count in no figure: ${named}.`,
    ],
  };
}

/** A topic's figure over the classes. */
const measureOf =
  (classes: ClassResult[], { position }: Plan) =>
  (field: keyof ClassResult["topics"][number], unit: number): Estimate =>
    interval(classes.map(({ topics }) => unit * topics[position]![field]));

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

function stuckSection(plans: Plan[], classes: ClassResult[]): Section {
  const topics = plans.map((topic) => {
    const of = measureOf(classes, topic);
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
      { name: "topics", title: "Every mastery topic, in the course's order", folded: true, ...table(topics) },
    ],
  };
}

function examsSection(exams: Plan[], classes: ClassResult[]): Section {
  const rows = exams.map((exam) => {
    const of = measureOf(classes, exam);
    return [exam.title, of("score", 100), of("minutes", 1), of("materials", 1), exam.tasks.length];
  });
  const columns = ["Exam", "Score, %", "Minutes", "Materials seen", "Materials"];
  return {
    title: "Exams",
    blocks: [
      "The minutes cover the materials and the exam. A learner who leaves before an exam scores 0 in it.",
      { type: "table", name: "exams", title: "Means for a learner, with 95% intervals", columns, rows },
    ],
  };
}

function policiesSection(arms: Map<string, ClassResult[]>, exams: Plan[]): Section {
  const scoreOf = ({ topics }: ClassResult): number => 100 * mean(exams.map(({ position }) => topics[position]!.score));
  const rows = [...arms].map(([label, classes]) => {
    const of = (measure: (outcomes: Outcome[]) => number): Estimate =>
      interval(classes.map(({ outcomes }) => measure(outcomes)));
    const finished = of((outcomes) => 100 * mean(outcomes.map((each) => Number(each.finished))));
    const score = exams.length > 0 ? [interval(classes.map(scoreOf))] : [];
    return [label, of(minutesOf), of(knownOf), finished, ...score] as const;
  });
  return {
    title: "Policies side by side",
    blocks: [
      "Every policy meets the same simulated classes. It applies to the topics of its own goal, and the rest use bayes. Read time together with what is known: a policy can be quick by teaching less.",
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
        columns: [
          "Policy",
          "Minutes",
          "Topics truly known",
          "Finished, %",
          ...(exams.length > 0 ? ["Exam score, %"] : []),
        ],
        rows: rows.map((row) => [...row]),
      },
    ],
  };
}
