import { diagnosis } from "./diagnosis/goal.ts";
import { exam } from "./exam/goal.ts";
import type { Goal } from "./goal.ts";
import { mastery } from "./mastery/goal.ts";
import type { Plan } from "./syllabus.ts";

export const GOALS = new Map<Plan["goal"], Goal>([
  ["mastery", mastery],
  ["exam", exam],
  ["diagnosis", diagnosis],
]);

export const goalOf = (plan: Plan): Goal => GOALS.get(plan.goal)!;
