import type { Domain } from "../../inference/domain.ts";
import { between, type Random, shuffled } from "../../teaching/random.ts";
import { range } from "../best-first/law.ts";

const STATES = ["present", "absent"].map((id) => ({ id, label: id }));

/** A noisy-OR table in which each finding has two to four causes. */
export function randomTable(causes: number, findings: number, random: Random): Domain {
  const weights = range(findings).map((finding) => {
    const linked = [finding % causes, ...shuffled(range(causes), random).slice(0, random() < 0.5 ? 2 : 3)];
    return range(causes).map((cause) => (linked.includes(cause) ? between(random, 0.2, 0.95) : 0));
  });
  return {
    hypotheses: range(causes).map((at) => ({ id: `cause ${at}`, label: `Cause ${at}` })),
    findings: range(findings).map((at) => ({ id: `finding ${at}`, label: `Finding ${at}`, states: STATES })),
    source: {
      kind: "table",
      causes: "many",
      priors: range(causes).map(() => between(random, 0.03, 0.2)),
      weights,
      leaks: range(findings).map(() => between(random, 0.01, 0.05)),
    },
  };
}
