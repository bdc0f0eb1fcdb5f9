import type { Relation } from "../../inference/domain.ts";
import { sum } from "../../teaching/collections.ts";
import type { Link } from "./alter.ts";

const keyed = (relations: Relation[]): [string, number][] => relations.map((link) => [keyOf(link), link.weight]);
const keyOf = ({ hypothesis, finding }: Link): string => `${hypothesis}\n${finding}`;

/** The paper's BND: the summed absolute difference in weights. `estimated` lies over the domain's own. */
export function bnd(truth: Relation[], domain: Relation[], estimated: Relation[] = []): number {
  const [real, believed] = [new Map(keyed(truth)), new Map(keyed([...domain, ...estimated]))];
  const keys = new Set([...real.keys(), ...believed.keys()]);
  return sum([...keys].map((key) => Math.abs((real.get(key) ?? 0) - (believed.get(key) ?? 0))));
}
