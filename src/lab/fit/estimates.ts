import { naturalOrder } from "../../course/names.ts";
import { getOrCreate, sum } from "../../teaching/collections.ts";
import { createLearner } from "../../teaching/learner.ts";
import { answerModel } from "../../teaching/model/answers.ts";
import { PARTIAL_SKILL } from "../../teaching/model/evidence.ts";
import { startOf } from "../../teaching/model/knowledge.ts";
import { effectOf, gradualShare } from "../../teaching/model/page-effects.ts";
import type { Cell, Table } from "../report/section.ts";
import type { Fit } from "./fit.ts";
import type { Item } from "./log.ts";

/** What the model expects of one item, for a learner of whom nothing is known yet. A page has no guess, for one. */
interface Estimates {
  item: Item;
  uses: number;
  rights: number;
  start: number;
  difficulty?: number;
  learning?: number;
  guess?: number;
  slip?: number;
}

function itemEstimates({ room, contents, catalogue, learned }: Fit): Estimates[] {
  const counts = catalogue.items.map((item) => ({ item, uses: 0, rights: 0 }));
  for (const { item, right } of learned.flat()) {
    counts[item.index]!.uses++;
    counts[item.index]!.rights += Number(right);
  }
  const situation = { room, learner: createLearner("") };
  return counts
    .filter(({ uses }) => uses > 0)
    .map((count) => {
      const { plan, question, task } = contents[count.item.index]!;
      const start = startOf(situation, plan).p;
      const taught = { ...count, start, learning: task && effectOf(situation, plan, task, 1).p };
      if (!question) return taught;
      const { ifKnown, ifUnknown } = answerModel(situation, plan, question);
      const skill = start * (1 - gradualShare(situation, plan).p * (1 - PARTIAL_SKILL));
      return {
        ...taught,
        difficulty: 1 - ifUnknown - skill * (ifKnown - ifUnknown),
        guess: ifUnknown,
        slip: 1 - ifKnown,
      };
    });
}

const MEASURES = ["difficulty", "learning", "guess", "slip"] as const;
const MEASURE_COLUMNS = ["Answers", "Share right", "Difficulty", "Learning rate", "Guess", "Slip"];

/** Each item counts as often as it was used. */
function measured(items: Estimates[]): Cell[] {
  const asked = items.filter(({ item }) => item.role !== "page");
  const answers = sum(asked.map(({ uses }) => uses));
  const means = MEASURES.map((name) => {
    const having = items.filter((each) => each[name] !== undefined);
    const uses = sum(having.map(({ uses }) => uses));
    return uses > 0 ? sum(having.map((each) => each.uses * each[name]!)) / uses : null;
  });
  return [answers, answers > 0 ? sum(asked.map(({ rights }) => rights)) / answers : null, ...means];
}

export function estimateTables(fit: Fit): Table[] {
  const items = itemEstimates(fit).sort((a, b) => naturalOrder(a.item.id, b.item.id));
  const grouped = (name: "id" | "skill"): [string, Estimates[]][] => {
    const groups = new Map<string, Estimates[]>();
    for (const each of items) getOrCreate(groups, each.item[name], () => []).push(each);
    return [...groups];
  };
  return [
    {
      type: "table",
      name: "skills",
      title: "Skills",
      columns: ["Skill", "Start", ...MEASURE_COLUMNS],
      rows: grouped("skill").map(([skill, own]) => [skill, own[0]!.start, ...measured(own)]),
      folded: true,
    },
    {
      type: "table",
      name: "items",
      title: "Items",
      columns: ["Item", "Skill", ...MEASURE_COLUMNS],
      rows: grouped("id").map(([id, own]) => [id, own[0]!.item.skill, ...measured(own)]),
      folded: true,
    },
  ];
}
