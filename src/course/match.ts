import { typeOf } from "../grading/grade.ts";
import type { Course, Question, Task, Topic } from "./course.ts";
import { isOrdinal, shortHash, slug } from "./names.ts";
import { type Likeness, pair } from "./pair.ts";

type Part = Task | Question;

type Known<Value> = Likeness & { value: Value };

/** The id that a part of the next version ends up with, and what it was before. */
type Matches<Value> = Map<Value, { id: string; earlier?: Value }>;

/** Gives the next version's topics, tasks and questions their old ids wherever they are recognisably the same. */
export function matchVersion(old: Course, next: Course): Course {
  const matches = match(old.topics.map(knownTopic), next.topics.map(knownTopic), wordTriples);
  const ids = new Map(next.topics.map((topic) => [topic.id, matches.get(topic)!.id]));
  const oldParts = old.topics.flatMap(partsOf);
  // A part that has moved keeps an id from its first topic, so ids are taken across the whole course.
  const taken = new Set(oldParts.map(({ id }) => id));
  const parts: Matches<Part> = new Map(
    [...matches].flatMap(([topic, { id, earlier }]) => [
      ...matchParts(earlier ? partsOf(earlier) : [], partsOf(topic), topic.id, id, taken),
    ]),
  );
  followMoves(oldParts, parts);
  const topics = next.topics.map((topic) => ({
    ...withIds(topic, ids.get(topic.id)!, parts),
    requires: topic.requires.map((required) => ids.get(required) ?? required),
    ...(topic.partOf !== undefined && { partOf: ids.get(topic.partOf) }),
  }));
  const written = next.topics.flatMap(({ tasks }) => tasks);
  const kept = topics.flatMap(({ tasks }) => tasks);
  const taskIds = new Map(written.map(({ id }, index) => [id, kept[index]!.id]));
  for (const part of topics.flatMap(partsOf))
    for (const link of ["after", "with"] as const)
      if (part[link]) part[link] = part[link].map((id) => taskIds.get(id) ?? id);
  return { ...next, topics };
}

/** Matches what has left one topic to what is new in another. Names repeat across topics, so only content counts. */
function followMoves(old: Part[], matches: Matches<Part>): void {
  const stayed = new Set([...matches.values()].map(({ earlier }) => earlier));
  const byContent = (part: Part): Known<Part> => ({ ...knownPart(part), ordinal: true, pinned: undefined });
  const left = old.filter((part) => !stayed.has(part));
  const arrived = [...matches].flatMap(([part, { earlier }]) => (earlier ? [] : [part]));
  for (const [{ value }, earlier] of pair(left.map(byContent), arrived.map(byContent), wordTriples))
    matches.set(value, { id: earlier.id, earlier: earlier.value });
}

function withIds(next: Topic, topic: string, matches: Matches<Part>): Topic {
  const renamed = (question: Question): Question => ({ ...question, id: matches.get(question)!.id, topic });
  const tasks = next.tasks.map((task) => {
    const { id, earlier } = matches.get(task)!;
    const steps = matchParts(earlier && "questions" in earlier ? stepsOf(earlier) : [], stepsOf(task), task.id, id);
    const questions = task.questions.map((question) => ({ ...question, id: steps.get(question)?.id ?? id, topic }));
    return { ...task, id, topic, questions };
  });
  return { ...next, id: topic, tasks, checks: next.checks.map(renamed), exam: next.exam.map(renamed) };
}

/** Matches the parts of a topic or task whose own id has gone from `written` to `kept`. */
function matchParts(old: Part[], next: Part[], written: string, kept: string, taken?: Set<string>): Matches<Part> {
  const moved = next.map((part) => ({ ...knownPart(part), id: kept + part.id.slice(written.length) }));
  return match(old.map(knownPart), moved, letterTriples, taken);
}

function match<Value>(
  old: Known<Value>[],
  next: Known<Value>[],
  piecesOf: (text: string) => Set<string>,
  taken = new Set(old.map((item) => item.id)),
): Matches<Value> {
  const pairs = pair(old, next, piecesOf);
  const matches: Matches<Value> = new Map();
  for (const item of next) {
    const earlier = pairs.get(item);
    let id = earlier?.id ?? item.id;
    // New content must not inherit the record of what stood in its place.
    while (!earlier && taken.has(id)) id = `${item.id}-${shortHash(id + item.text)}`;
    taken.add(id);
    matches.set(item.value, { id, earlier: earlier?.value });
  }
  return matches;
}

const partsOf = (topic: Topic): Part[] => [...topic.tasks, ...topic.checks, ...topic.exam];

const stepsOf = (task: Task): Question[] => task.questions.filter((question) => question.id !== task.id);

function knownTopic(topic: Topic): Known<Topic> {
  const { hypotheses = [], findings = [] } = topic.diagnosis ?? {};
  const names = [...hypotheses, ...findings].map(({ id }) => id);
  const text = [...partsOf(topic).map((part) => knownPart(part).text), ...names].join(" ");
  return { value: topic, id: topic.id, ordinal: /^\d+$/.test(topic.id), title: topic.title, text, key: "" };
}

function knownPart(part: Part): Known<Part> {
  const isTask = "questions" in part;
  const questions = isTask ? part.questions : [part];
  const texts = questions.flatMap(({ text, title, key }) => [
    text || title,
    ...(key.type === "choice" ? key.options.map((option) => option.text).sort() : []),
    ...(key.type === "matching" || key.type === "ordering" ? [String(typeOf(key).offers(key))] : []),
  ]);
  const keys = questions.flatMap(({ key }) => {
    if (key.type === "choice") return key.options.filter((option) => option.right).map((option) => option.id);
    return key.type === "typed" ? key.accepted.slice(0, 1) : [];
  });
  const name = part.id.slice(part.id.lastIndexOf("/") + 1);
  const kinds = isTask ? [part.kind] : ["check", "exam", "step"];
  return {
    value: part,
    id: part.id,
    ordinal: kinds.some((kind) => isOrdinal(name, kind)),
    pinned: part.pinned,
    title: isTask && slug(part.title) === slug(part.kind) ? "" : part.title,
    text: [isTask ? part.text : "", ...texts].join(" ").replace(/\s+/g, " ").trim().toLowerCase(),
    // An exercise of several steps is still itself when one is added or dropped.
    key: isTask && stepsOf(part).length > 0 ? "" : keys.sort().join("\0"),
  };
}

const triples = (units: string[]): Set<string> =>
  new Set(units.map((_, index) => units.slice(index, index + 3).join(" ")));

const letterTriples = (text: string): Set<string> => triples([...text]);

/** Any two long texts share most of their letter triples, so topics are compared by words. */
const wordTriples = (text: string): Set<string> => triples(text.match(/\S+/g) ?? []);
