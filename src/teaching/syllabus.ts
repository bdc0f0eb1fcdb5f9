import type { Course, Question, Task, Topic } from "../course/course.ts";
import { examParts, isAbsorbed, neededAmong } from "../course/exam-parts.ts";
import { getOrCreate } from "./collections.ts";

/** A course version, indexed for teaching. */
export interface Syllabus {
  course: Course;
  version: string;
  declaresPrerequisites: boolean;
  /** In the author's order. */
  plans: Plan[];
  topics: Map<string, Plan>;
  tasks: Map<string, Task>;
  questions: Map<string, PlacedQuestion>;
  /** The topics from which a pause has taken something. */
  thinned?: Set<string>;
  /** What `with` keeps in view. Only a page can be a source, so none holds a key. */
  sourcesOf(item: Task | Question): Task[];
}

export interface Plan extends Topic {
  position: number;
  /** The questions that its exam draws from. A folder's exam has its topics' materials among its `tasks`, too. */
  pool: Question[];
  /** The tasks that measure nothing, among them exercises whose questions are all open. */
  pages: Task[];
  exercises: Task[];
  /** The required tasks, and all that come before them. */
  needed: Task[];
  /** Those that are graded: the checks, then the exercises' steps. */
  questions: Question[];
  /** Nearby topics that it might need although the author does not say so. */
  neighbours: Plan[];
  /** The topics of its folder and goal, a few at a time. */
  unit: Plan[];
}

export interface PlacedQuestion {
  question: Question;
  exercise?: Task;
  /** Its place among the exercise's steps. */
  index: number;
  /** All that the learner reads above the answer box. */
  prompt: string;
  sources: Task[];
  /** The course's, in which a variant's numbers are written. */
  language: string;
}

/** How far apart two topics can be and still be suspected of needing each other. */
const REACH = 7;
/** A Q table has 2^topics rows. */
const UNIT_SIZE = 10;

export const isGraded = ({ key }: Question): boolean => key.type !== "open";

export function compileSyllabus(course: Course, version: string): Syllabus {
  const plans = course.topics
    .filter((topic) => !isAbsorbed(topic))
    .map((topic, position) => planTopic(topic, position, course));
  const pages = new Map(
    course.topics
      .flatMap(({ tasks }) => tasks.filter(({ questions }) => questions.length === 0))
      .map((page) => [page.id, page]),
  );
  const sourcesOf: Syllabus["sourcesOf"] = (item) => (item.with ?? []).flatMap((id) => pages.get(id) ?? []);
  const syllabus: Syllabus = {
    course,
    version,
    declaresPrerequisites: plans.some(({ requires }) => requires.length > 0),
    plans,
    topics: new Map(),
    tasks: new Map(),
    questions: new Map(),
    sourcesOf,
  };
  const units = new Map<string | undefined, Plan[][]>();
  for (const plan of plans) {
    syllabus.topics.set(plan.id, plan);
    for (const question of [...plan.checks, ...plan.pool])
      syllabus.questions.set(question.id, {
        question,
        index: 0,
        prompt: question.text,
        sources: sourcesOf(question),
        language: course.language,
      });
    for (const exercise of plan.tasks) {
      syllabus.tasks.set(exercise.id, exercise);
      for (const [index, question] of exercise.questions.entries()) {
        syllabus.questions.set(question.id, {
          question,
          exercise,
          index,
          prompt: `${exercise.text}\n\n${question.text}`,
          sources: sourcesOf(exercise),
          language: course.language,
        });
      }
    }
    plan.neighbours = neighboursOf(plan, plans);
    const ofFolder = getOrCreate(units, plan.folder, (): Plan[][] => [[]]);
    if (ofFolder.at(-1)!.length === UNIT_SIZE || plan.goal !== plans[plan.position - 1]?.goal) ofFolder.push([]);
    plan.unit = ofFolder.at(-1)!;
    plan.unit.push(plan);
  }
  return syllabus;
}

/** All that a topic requires, however far back. */
export function foundationsOf({ topics }: Syllabus, plan: Plan): Plan[] {
  const found = new Set(plan.requires);
  for (const id of found) for (const earlier of topics.get(id)!.requires) found.add(earlier);
  return [...found].map((id) => topics.get(id)!);
}

function planTopic(topic: Topic, position: number, course: Course): Plan {
  const { materials: tasks, pool } = topic.examRules
    ? examParts(topic, course.topics)
    : { materials: topic.tasks, pool: [] };
  const needed = neededAmong(tasks);
  return {
    // With the spread first, V8 gives each plan a hidden class of its own, which slows every read of one.
    position,
    ...topic,
    tasks,
    pool,
    pages: tasks.filter((task) => !task.questions.some(isGraded)),
    exercises: tasks.filter((task) => task.questions.some(isGraded)),
    needed: tasks.filter(({ id }) => needed.has(id)),
    questions: [...topic.checks, ...tasks.flatMap((task) => task.questions.filter(isGraded))],
    neighbours: [],
    unit: [],
  };
}

function neighboursOf(plan: Plan, plans: Plan[]): Plan[] {
  const near = plans.slice(Math.max(0, plan.position - REACH), plan.position + REACH + 1);
  const dependants = new Set([plan.id]);
  // A set's iterator also visits what is added meanwhile.
  for (const id of dependants) {
    for (const other of near) if (other.requires.includes(id)) dependants.add(other.id);
  }
  return near.filter(
    (other) => other.goal === plan.goal && !dependants.has(other.id) && !plan.requires.includes(other.id),
  );
}
