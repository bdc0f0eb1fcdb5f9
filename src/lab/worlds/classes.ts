import type { IntakeQuestion, Question, Task } from "../../course/course.ts";
import { between, type Random, shuffled } from "../../teaching/random.ts";
import type { World, WorldMaker } from "../world.ts";
import { draftCourse, FOUR_CHOICES, type TaskDraft, type TopicDraft, TYPED } from "./draft-course.ts";
import { createPupil, type Traits } from "./pupil.ts";
import { byTaste, CLUSTERS, FORMATS, KINDS, paperTopics, type Tastes } from "./rlates.ts";

// Classes that guess and slip. Each world of a kind draws its own parameters, so no policy can be tuned to them.

/** Draws a number for each piece of content now, so that it is the same whatever a policy goes on to show. */
export function drawn<Item extends { id: string }>(
  items: Item[],
  draw: (item: Item) => number,
): (item: Item) => number {
  const values = new Map(items.map((item) => [item.id, draw(item)]));
  return ({ id }) => values.get(id)!;
}

/** One kind and one format, chosen at random, teach best. */
function drawTastes(random: Random): Tastes {
  const rank = (names: readonly string[], low: number, high: number): [string, number][] =>
    shuffled(names, random).map((name, place) => [
      name,
      place === 0 ? between(random, 0.7, 0.9) : between(random, low, high),
    ]);
  return Object.fromEntries([...rank(KINDS, 0.15, 0.5), ...rank(FORMATS, 0.25, 0.6)]);
}

interface Recipe {
  topics?: TopicDraft[];
  intake?: IntakeQuestion[];
  /** By default, tastes that the whole class shares. */
  teaches?: (task: Task) => number;
  /** What sets one learner apart from the usual. */
  traits?: (own: Random, usual: Traits) => Partial<Traits>;
  atOnce?: number;
}

function classWorld(random: Random, recipe: Recipe): World {
  const { topics = paperTopics("declared", random), intake, traits, atOnce = 1 } = recipe;
  const choices = random() < 0.5;
  const course = draftCourse(topics, choices ? FOUR_CHOICES : TYPED, intake);
  const tasks = course.topics.flatMap((topic) => topic.tasks);
  const questions = [...course.topics.flatMap(({ checks }) => checks), ...tasks.flatMap((task) => task.questions)];
  const tastes = drawTastes(random);
  const guess = choices ? between(random, 0.2, 0.32) : between(random, 0.05, 0.22);
  const slip = between(random, 0.04, 0.15);
  const requires = new Map(topics.map(({ id, requires }) => [id, requires]));
  const usual: Traits = {
    teaches: drawn(tasks, recipe.teaches ?? ((task) => byTaste(tastes, task))),
    needs: (topic) => requires.get(topic)!,
    guess: drawn<Question>(questions, () => guess * between(random, 0.6, 1.4)),
    slip: drawn<Question>(questions, () => slip * between(random, 0.5, 1.5)),
    recall: between(random, 0.2, 0.8),
  };
  const enrol: World["enrol"] = (own) => createPupil({ ...usual, ...traits?.(own, usual) }, own);
  return { course, atOnce, mostMinutes: 250 * topics.length, enrol };
}

const withTasks = (random: Random, change: (tasks: TaskDraft[]) => TaskDraft[]): TopicDraft[] =>
  paperTopics("declared", random).map((topic) => ({ ...topic, tasks: change(topic.tasks) }));

export const noisy: WorldMaker = (random) => classWorld(random, { teaches: (task) => byTaste(CLUSTERS[3], task) });

export const alike: WorldMaker = (random) => {
  const chance = between(random, 0.2, 0.6);
  return classWorld(random, { teaches: () => chance });
};

export const ownMerits: WorldMaker = (random) =>
  classWorld(random, { teaches: () => (random() < 0.35 ? between(random, 0.5, 0.8) : between(random, 0.02, 0.25)) });

export const twoKinds: WorldMaker = (random) => {
  const kinds = { first: drawTastes(random), second: drawTastes(random) };
  [kinds.second.text, kinds.second.image] = [kinds.first.image!, kinds.first.text!];
  return classWorld(random, {
    intake: [
      { id: "kind", ask: "", choices: ["first", "second"] },
      { id: "irrelevant", ask: "", choices: ["a", "b", "c"] },
    ],
    traits(own) {
      const kind = own() < 0.5 ? "first" : "second";
      return {
        intake: { kind, irrelevant: "abc"[Math.floor(3 * own())]! },
        teaches: (task) => byTaste(kinds[kind], task),
      };
    },
  });
};

export const headStart: WorldMaker = (random) => {
  const topics = paperTopics("declared", random);
  return classWorld(random, {
    traits(own, { needs }) {
      const share = own();
      const knownAtStart: string[] = [];
      for (const { id } of topics) {
        if (own() < share && needs(id).every((topic) => knownAtStart.includes(topic))) knownAtStart.push(id);
      }
      return { knownAtStart };
    },
  });
};

const everyone =
  (draw: (random: Random) => Partial<Traits>): WorldMaker =>
  (random) => {
    const traits = draw(random);
    return classWorld(random, { traits: () => traits });
  };

export const gradual = everyone(() => ({ gradual: true }));
export const forgetting = everyone((random) => ({ retentionMinutes: between(random, 600, 1500) }));
export const wilful = everyone((random) => ({ wilfulness: between(random, 0.3, 0.6) }));
export const dropOuts = everyone((random) => ({ stayingMinutes: between(random, 150, 400) }));
export const thirtyAtOnce: WorldMaker = (random) => classWorld(random, { atOnce: 30 });

/** Four checks a topic, whose answers are remembered once they have been shown. */
export const memorised: WorldMaker = (random) =>
  classWorld(random, {
    topics: withTasks(random, (tasks) => tasks.map((task) => ({ ...task, asks: false }))).map((topic) => ({
      ...topic,
      checks: 4,
    })),
    traits: () => ({ recall: 1 }),
  });

/** Half of all guesses are right, though the questions look typed or have four options. */
export const luckyGuesses = everyone(() => ({ guess: () => 0.5 }));

/** Each topic opens with a short exercise that nearly everyone gets right, and that teaches nothing. */
export const easyPage: WorldMaker = (random) => {
  const isEasy = ({ id }: { id: string }): boolean => id.endsWith("/exercise-text-1");
  return classWorld(random, {
    topics: withTasks(random, (tasks) => [{ kind: "exercise", format: "text", minutes: 2, asks: true }, ...tasks]),
    traits: (_own, { teaches, guess, slip }) => ({
      teaches: (task) => (isEasy(task) ? 0 : teaches(task)),
      guess: (question) => (isEasy(question) ? 0.97 : guess(question)),
      slip: (question) => (isEasy(question) ? 0.01 : slip(question)),
    }),
  });
};

/** Pages of 1 to 12 minutes. In some worlds length hardly helps, and in others each minute teaches alike. */
export const longAndShort: WorldMaker = (random) => {
  const tastes = drawTastes(random);
  const power = random();
  return classWorld(random, {
    topics: withTasks(random, (tasks) => tasks.map((task) => ({ ...task, minutes: Math.round(12 ** random()) }))),
    teaches: (task) => 1 - (1 - byTaste(tastes, task)) ** ((task.minutes / 4) ** power),
  });
};

export const exercisesAlone: WorldMaker = (random) => {
  const tasks = Array.from(
    { length: 7 },
    (): TaskDraft => ({ kind: "exercise", format: "text", minutes: 3, asks: true }),
  );
  return classWorld(random, {
    topics: paperTopics("declared", random).map((topic) => ({ ...topic, tasks, checks: 0 })),
    teaches: () => between(random, 0.05, 0.6),
  });
};

/** Ten folders, each a chain of ten. */
export const hundredTopics: WorldMaker = (random) => {
  const { tasks } = paperTopics("declared", random).at(-1)!;
  const topics = Array.from({ length: 100 }, (_, index) => ({
    id: `topic-${index}`,
    folder: `folder-${Math.floor(index / 10)}`,
    requires: index % 10 === 0 ? [] : [`topic-${index - 1}`],
    tasks,
    checks: 12,
  }));
  return classWorld(random, { topics });
};
