import { count } from "../strings.ts";

export const learners = (n: number): string => count(n, "learner", "learners");
