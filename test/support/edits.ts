import { type Random, shuffled } from "../../src/teaching/random.ts";
import { CARS } from "./diagnosis.ts";
import { pickFrom } from "./wanderer.ts";

// A course as its author thinks of it, and the edits that they make. No heading has an id, so ids must be matched.

interface Section {
  /** Its first word, which no edit changes. */
  tag: string;
  kind: keyof typeof BODIES | "Exam";
  title: string;
  prose: string;
  hints: number;
  required?: boolean;
  after?: Section;
  with?: Section;
}

export interface Manuscript {
  name: string;
  goal: "mastery" | "exam" | "diagnosis";
  requires: Manuscript[];
  /** In the folder that has an exam of its own. */
  inUnit?: boolean;
  smallTable?: boolean;
  sections: Section[];
}

const hints = (count: number): string => "Hint: What is one less than two?\n  Answer: 1\n".repeat(count);
const BODIES = {
  Definition: () => "",
  Example: () => "",
  Check: (count: number) => `Answer: 7\n${hints(count)}`,
  Exercise: (count: number) => `Answer: 8\n${hints(count)}`,
  Steps: (count: number) =>
    `### Step\nFirst?\n\nAnswer: 1\n${hints(count)}\n### Step\nWhy so?\n\nModel answer: Because.\n\n### Step\nLast?\n\n- [x] yes\n- [ ] no\n`,
  Open: () => "Model answer: It depends.\n",
};

const word = (random: Random): string =>
  Array.from({ length: 7 }, () => pickFrom([..."abcdefghiklmnoprstuvwz"], random)).join("");
const isPage = ({ kind }: Section): boolean => kind === "Definition" || kind === "Example";
const isTask = ({ kind }: Section): boolean => kind !== "Check" && kind !== "Exam";

function newSection(kind: Section["kind"], random: Random): Section {
  const prose = Array.from({ length: 14 }, () => word(random)).join(" ");
  return { tag: word(random), kind, title: word(random), prose, hints: Math.floor(3 * random()) };
}

const anyKind = (random: Random): Section["kind"] =>
  pickFrom([...Object.keys(BODIES), "Check", "Check"] as Section["kind"][], random);

/** Links go only to a task with a lower tag, so there is no cycle. */
function limit({ sections }: Manuscript, random: Random): void {
  const section = pickFrom(sections, random);
  const earlier = sections.filter((other) => isTask(other) && other.tag < section.tag);
  section.required = isTask(section) && random() < 0.4;
  section.after = section.kind === "Exam" ? undefined : pickFrom(earlier, random);
  section.with = isPage(section) ? undefined : pickFrom(earlier.filter(isPage), random);
}

export function newTopic(random: Random): Manuscript {
  const kinds = [
    "Definition",
    ...Array.from({ length: Math.floor(7 * random()) }, () => anyKind(random)),
    "Exam",
    "Exam",
  ] as const;
  const goal = pickFrom(["mastery", "mastery", "mastery", "mastery", "mastery", "exam", "diagnosis"] as const, random);
  const topic = { name: word(random), goal, requires: [], sections: kinds.map((kind) => newSection(kind, random)) };
  for (let count = Math.floor(5 * random()); count > 0; count--) limit(topic, random);
  return topic;
}

type Edit = (topic: Manuscript, random: Random, all: Manuscript[]) => unknown;

/** The first of a topic's tasks and of its exam questions always stay, so that it can have any goal. */
function deleteSection({ sections }: Manuscript, random: Random): void {
  const kept = [sections.find(isTask), sections.find(({ kind }) => kind === "Exam")];
  const doomed = pickFrom(sections, random);
  if (!kept.includes(doomed)) sections.splice(sections.indexOf(doomed), 1);
}

export const EDITS: Record<string, Edit> = {
  typo({ sections }, random) {
    const section = pickFrom(sections, random);
    section.prose = section.prose.replace(/[aeiou]/, "y");
  },
  "rename a heading": ({ sections }, random) => Object.assign(pickFrom(sections, random), { title: word(random) }),
  "rename a topic": (topic, random) => Object.assign(topic, { name: word(random) }),
  "reorder sections": (topic, random) => Object.assign(topic, { sections: shuffled(topic.sections, random) }),
  "reorder topics": (_topic, random, all) => all.splice(0, all.length, ...shuffled(all, random)),
  "delete a section": deleteSection,
  "delete a topic": (topic, _random, all) => all.length > 1 && all.splice(all.indexOf(topic), 1),
  "add a section": ({ sections }, random) => sections.unshift(newSection(anyKind(random), random)),
  "add a topic": (_topic, random, all) => all.push(newTopic(random)),
  "change hints": ({ sections }, random) =>
    sections.map((section) => Object.assign(section, { hints: Math.floor(3 * random()) })),
  "change limits": limit,
  "change the table": (topic) => Object.assign(topic, { smallTable: !topic.smallTable }),
  "move a topic": (topic) => Object.assign(topic, { inUnit: !topic.inUnit }),
  "change goal": (topic, random) => Object.assign(topic, { goal: pickFrom(["mastery", "exam", "diagnosis"], random) }),
  "change prerequisites"(topic, random, all) {
    const leadsBack = (other: Manuscript): boolean => other === topic || other.requires.some(leadsBack);
    topic.requires = all.filter((other) => !leadsBack(other) && random() < 0.4);
  },
};

export function newManuscript(random: Random): Manuscript[] {
  const all = Array.from({ length: 7 }, () => newTopic(random));
  for (const topic of all) EDITS["change prerequisites"]!(topic, random, all);
  return all;
}

function writeSection(section: Section, { sections }: Manuscript): string {
  const { kind, title, tag, prose, hints, required } = section;
  const links = (["after", "with"] as const).flatMap((name) =>
    sections.includes(section[name]!) ? `${name}=${section[name]!.title}` : [],
  );
  const settings = [...links, ...(required ? ["required"] : [])].join(" ");
  const heading = kind === "Steps" || kind === "Open" ? "Exercise" : kind;
  const body = kind === "Exam" ? "Answer: 9\n" : BODIES[kind](hints);
  return `## ${heading}: ${title}${settings && ` {${settings}}`}\n${tag} ${prose}\n\n${body}`;
}

/** Less its last cause and its last finding. */
const SMALL = CARS.replace(/^sputters.*\n/m, "").replace(/,[^,\n]*(,[^,\n]*)$/gm, "$1");
const UNIT = "---\nexam: { questions: 1 }\n---\n## Exam\nWhat sums the unit up?\n\nAnswer: 9\n";

export function filesFrom(all: Manuscript[]): Record<string, string> {
  const topics = all.map((topic, index) => {
    const requires = topic.requires.filter((other) => all.includes(other)).map(({ name }) => name);
    const goal = {
      mastery: "",
      exam: "exam: { minutes: 30, retakes: 1, solutions: at-once }\n",
      diagnosis: `diagnosis: ${topic.inUnit ? "../" : ""}${topic.smallTable ? "small" : "cars"}.csv\n`,
    }[topic.goal];
    const sections = topic.sections.filter(({ kind }) => kind !== "Exam" || topic.goal === "exam");
    const body = sections.map((section) => writeSection(section, topic)).join("\n");
    return [
      `${topic.inUnit ? "4-unit/" : ""}${index + 1}-${topic.name}.md`,
      `---\nrequires: [${requires}]\n${goal}---\n${body}`,
    ];
  });
  return {
    "course.yaml": "title: Edited\nteaching: { cases: 2 }\n",
    "cars.csv": CARS,
    "small.csv": SMALL,
    "4-unit/index.md": UNIT,
    ...Object.fromEntries(topics),
  };
}
