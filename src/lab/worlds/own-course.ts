import type { Course, Goal, Question, Task, Topic } from "../../course/course.ts";
import { isFolderExam } from "../../course/folder-exams.ts";
import type { Random } from "../../teaching/random.ts";
import { between } from "../../teaching/random.ts";
import type { World } from "../world.ts";
import { drawn } from "./classes.ts";
import { createPupil } from "./pupil.ts";

/** What `courseWorld` makes up, in words for a teacher. */
export const ASSUMPTIONS = [
  "Nothing in a course's files says which pages really teach. So each page and exercise is given a chance of teaching its topic, drawn at random between 15% and 65%, and each simulated class draws afresh.",
  "A topic can be learned only once the topics that it requires are known. It is then known in full, and is not forgotten.",
  "Learners differ: they learn at 0.6 to 1.4 times the usual rate, and know up to 30% of the topics that they are ready for at the start.",
  "Without knowing a topic, a learner guesses a choice at random, and gets 2% to 15% of typed answers right. Knowing it, they slip on 4% to 15%. They remember half of the answers that they have met before.",
  "A page or exercise takes its stated minutes, and a check or exam question takes one. Learners follow the suggestion, ask for no hints, and keep trying when they are stuck, up to five times the length of all the course's material.",
];

export const EXAM_ASSUMPTIONS = [
  "An exam question asks only for its own topic. One in a folder's index.md asks for one of that folder's topics, drawn at random. Learners sit each exam once, when the tutor gives it, and never run out of time.",
];

const SIMULATED_GOALS: Goal[] = ["mastery", "exam"];

export const canSimulate = ({ goal }: Topic): boolean => SIMULATED_GOALS.includes(goal);

/** The course without the topics that these learners cannot take. What follows such a topic takes it as known. */
export function simulatedPart(course: Course): Course {
  const kept = course.topics.filter(canSimulate);
  const ids = new Set(kept.map(({ id }) => id));
  const topics = kept.map((topic) => ({ ...topic, requires: topic.requires.filter((id) => ids.has(id)) }));
  return { ...course, topics };
}

/** What there is to know in a topic: itself or, in a folder's exam, the topics that it covers. */
function subjectsOf(topic: Topic, topics: Topic[]): string[] {
  const covered = topics.filter(
    ({ id, partOf }) => partOf === topic.id || (isFolderExam(topic) && topic.requires.includes(id)),
  );
  const subjects = covered.flatMap((each) => subjectsOf(each, topics));
  return topic.tasks.length > 0 || subjects.length === 0 ? [...subjects, topic.id] : subjects;
}

const anyOf = (items: string[], random: Random): string => items[Math.floor(random() * items.length)]!;

function blindGuess({ key }: Question, random: Random): number {
  if (key.type !== "choice") return between(random, 0.02, 0.15);
  return 1 / (key.select === "one" ? key.options.length : 2 ** key.options.length - 1);
}

/** Made-up learners for a real course. Only the course's shape is used, and not what its pages say. */
export function courseWorld(course: Course, random: Random): World {
  const tasks = course.topics.flatMap((topic) => topic.tasks);
  const checks = course.topics.flatMap((topic) => [...topic.checks, ...topic.exam]);
  const questions = [...checks, ...tasks.flatMap((task) => task.questions)];
  const subjects = new Map(course.topics.map((topic) => [topic.id, subjectsOf(topic, course.topics)]));
  const requires = new Map(course.topics.map(({ id, requires }) => [id, requires.flatMap((id) => subjects.get(id)!)]));
  const needs = (topic: string): string[] => requires.get(topic)!;
  const teaches = drawn<Task>(tasks, () => between(random, 0.15, 0.65));
  const guess = drawn(questions, (question) => blindGuess(question, random));
  const slip = drawn(questions, () => between(random, 0.04, 0.15));
  const asked = new Map(
    questions.map((question) => [question.id, { ...question, topic: anyOf(subjects.get(question.topic)!, random) }]),
  );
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
      const intake = Object.fromEntries(course.intake.map(({ id, choices }) => [id, anyOf(choices, own)]));
      const pupil = createPupil(
        { teaches: (task) => pace * teaches(task), needs, guess, slip, recall: 0.5, intake, knownAtStart: [...known] },
        own,
      );
      return {
        ...pupil,
        knows: (topic) => subjects.get(topic)!.every(pupil.knows),
        answer: (question, exercise) => pupil.answer(asked.get(question.id)!, exercise),
      };
    },
  };
}
