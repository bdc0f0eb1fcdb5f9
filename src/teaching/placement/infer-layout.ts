import { maxBy } from "../collections.ts";
import type { Plan, Syllabus } from "../syllabus.ts";

/** A mastery topic's place in a forest, on which inference is exact and linear in time. */
export interface Node {
  plan: Plan;
  /** Its declared prerequisites, by their places in the layout. */
  needs: number[];
  /** The deepest of them, or else the topic before it in its folder, or else -1. */
  parent: number;
  children: number[];
  /** How far into the course it is, from 0 to 1: by its chain of prerequisites, and by the author's order. */
  depth: number;
  order: number;
}

/** Prerequisites and parents come before their dependants. */
export type Layout = Node[];

const layouts = new WeakMap<Syllabus, Layout>();

export function layoutOf(syllabus: Syllabus): Layout {
  if (!layouts.has(syllabus)) layouts.set(syllabus, layOut(syllabus));
  return layouts.get(syllabus)!;
}

function layOut(syllabus: Syllabus): Layout {
  const nodes: Layout = [];
  const places = new Map<string, number>();
  for (const plan of prerequisitesFirst(syllabus)) {
    const needs = plan.requires.flatMap((id) => places.get(id) ?? []);
    const deepest = maxBy(needs, (place) => nodes[place]!.depth);
    const follows = !syllabus.declaresPrerequisites && nodes.at(-1)?.plan.folder === plan.folder;
    const parent = deepest ?? (follows ? nodes.length - 1 : -1);
    const depth = parent < 0 ? 0 : nodes[parent]!.depth + 1;
    nodes[parent]?.children.push(nodes.length);
    places.set(plan.id, nodes.length);
    nodes.push({ plan, needs, parent, children: [], depth, order: (plan.position + 0.5) / syllabus.plans.length });
  }
  const levels = nodes.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
  return nodes.map((node) => ({ ...node, depth: (node.depth + 0.5) / levels }));
}

function prerequisitesFirst({ plans, topics }: Syllabus): Plan[] {
  const sorted = new Set<Plan>();
  const visit = (plan: Plan | undefined): void => {
    if (plan?.goal !== "mastery" || sorted.has(plan)) return;
    for (const id of plan.requires) visit(topics.get(id));
    sorted.add(plan);
  };
  plans.forEach(visit);
  return [...sorted];
}
