import { count } from "../strings.ts";

export const learners = (n: number): string => count(n, "learner", "learners");

/** Rounded as in the findings. Progress, by contrast, is rounded down. */
export const percent = new Intl.NumberFormat("en", { style: "percent" }).format;
