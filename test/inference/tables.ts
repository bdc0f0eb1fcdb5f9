import type { TableDomain } from "../../src/course/diagnosis/table.ts";
import type { CauseTable } from "../../src/inference/domain.ts";
import type { Random } from "../../src/teaching/random.ts";

const list = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));

export const domainFor = (source: CauseTable): TableDomain => ({
  hypotheses: source.priors.map((_, at) => ({ id: `c${at}`, label: "" })),
  findings: source.leaks.map((_, at) => ({
    id: `f${at}`,
    label: "",
    states: ["present", "absent"].map((id) => ({ id, label: id })),
  })),
  source,
});

/** Its weights include some of exactly 1, and its leaks some of 0. */
export function randomTable(causes: number, findings: number, density: number, random: Random): CauseTable {
  return {
    kind: "table",
    causes: "many",
    priors: list(causes, () => 0.01 + 0.2 * random()),
    weights: list(findings, () => list(causes, () => (random() < density ? Math.min(1, 1.1 * random()) : 0))),
    leaks: list(findings, () => Math.max(0, 0.1 * random() - 0.02)),
  };
}
