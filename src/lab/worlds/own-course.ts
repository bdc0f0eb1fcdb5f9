import type { Course, Question, Task } from "../../course/course.ts";
import type { Random } from "../../teaching/random.ts";
import type { World } from "../world.ts";
import { between, drawn } from "./classes.ts";
import { createPupil } from "./pupil.ts";

/** What `courseWorld` makes up, in words for a teacher. */
export const ASSUMPTIONS = [
  "Nothing in a course's files says which pages really teach. So each page and exercise is given a chance of teaching its topic, drawn at random between 15% and 65%, and each simulated class draws afresh.",
  "A topic can be learned only once the topics that it requires are known. It is then known in full, and is not forgotten.",
  "Learners differ: they learn at 0.6 to 1.4 times the usual rate, and know up to 30% of the topics that they are ready for at the start.",
  "Without knowing a topic, a learner guesses a choice at random, and gets 2% to 15% of typed answers right. Knowing it, they slip on 4% to 15%. They remember half of the answers that they have met before.",
  "A page or exercise takes its stated minutes, and a check takes one. Learners follow the suggestion, ask for no hints, and keep trying when they are stuck, up to five times the length of all the course's material.",
];

function blindGuess({ key }: Question, random: Random): number {
  if (key.type !== "choice") return between(random, 0.02, 0.15);
  return 1 / (key.select === "one" ? key.options.length : 2 ** key.options.length - 1);
}

/** Made-up learners for a real course. Only the course's shape is used, and not what its pages say. */
export function courseWorld(course: Course, random: Random): World {
  const tasks = course.topics.flatMap((topic) => topic.tasks);
  const checks = course.topics.flatMap((topic) => [...topic.checks, ...topic.exam]);
  const questions = [...checks, ...tasks.flatMap((task) => task.questions)];
  const requires = new Map(course.topics.map(({ id, requires }) => [id, requires]));
  const needs = (topic: string): string[] => requires.get(topic)!;
  const teaches = drawn<Task>(tasks, () => between(random, 0.15, 0.65));
  const guess = drawn(questions, (question) => blindGuess(question, random));
  const slip = drawn(questions, () => between(random, 0.04, 0.15));
  return {
    course,
    atOnce: 1,
    mostMinutes: 5 * tasks.reduce((minutes, task) => minutes + task.minutes, checks.length),
    enrol(own) {
      const pace = between(own, 0.6, 1.4);
      const share = between(own, 0, 0.3);
      const known = new Set<string>();
      for (const { id } of course.topics)
        if (own() < share && needs(id).every((topic) => known.has(topic))) known.add(id);
      const intake = Object.fromEntries(
        course.intake.map(({ id, choices }) => [id, choices[Math.floor(own() * choices.length)]!]),
      );
      return createPupil(
        { teaches: (task) => pace * teaches(task), needs, guess, slip, recall: 0.5, intake, knownAtStart: [...known] },
        own,
      );
    },
  };
}
