import type { TeachingSettings } from "../../course/course.ts";
import { KINDS, type Kind } from "./kinds.ts";
import type { NETWORKS } from "./networks.ts";

export interface Trial {
  title: string;
  kind: Kind;
  /** A network's name, or the number of causes in a table that is drawn anew for each learner, with twice as many findings. */
  domain: keyof typeof NETWORKS | number;
  learners: number;
  teaching?: TeachingSettings;
  /** They stay for the revisits. */
  finish?: true;
}

const trialOf = (kind: Kind, learners: number, more: Partial<Trial> = {}): Trial => ({
  title: kind.title,
  kind,
  domain: 6,
  learners,
  ...more,
});

export const DEFAULT = {
  exact: trialOf(KINDS.exact, 50),
  slipping: trialOf(KINDS.slipping, 50),
  brief: trialOf(KINDS.brief, 15),
  singly: trialOf(KINDS.singly, 20),
  guessing: trialOf(KINDS.guessing, 30),
  learning: trialOf(KINDS.learning, 15, { finish: true }),
  stubborn: trialOf(KINDS.slipping, 15, { title: "A few wrong links, slipping and never changing", finish: true }),
  ignoring: trialOf(KINDS.ignoring, 15, { finish: true }),
  blurred: trialOf(KINDS.blurred, 25),
  confused: trialOf(KINDS.confused, 15),
  sound: trialOf(KINDS.sound, 60, { finish: true }),
  lacking: trialOf(KINDS.lacking, 30),
  larger: trialOf(KINDS.exact, 50, { title: "A few wrong links, 8 causes × 16 findings", domain: 8 }),
  large: trialOf(KINDS.exact, 8, { title: "A few wrong links, 30 causes × 60 findings", domain: 30 }),
  child: trialOf(KINDS.exact, 15, { title: "A few wrong links, the child network", domain: "child" }),
  alarm: trialOf(KINDS.exact, 15, { title: "A few wrong links, the alarm network", domain: "alarm" }),
};

/** The paper's table of BND, for the steps below. */
export const PUBLISHED = {
  random: [9.5, 9.53, 10.35, 10.85, 11.57, 12.67, 11.98, 12.35, 12.36, 13.41, 13.23],
  adaptive: [5.73, 6.23, 7.18, 8.58, 9.88, 9.54, 9.48, 9.97, 9.64, 9.82, 9.78],
  cases: [13.1, 13.4, 13.3, 13.6, 13.4, 13.1, 13.2, 13.3, 13.7, 12.2, 12.3],
};
export const RANDOM_CASES = 20;

/** The same tables and learners as the default's first trial. */
export const PAPER = (["coarse", "refined"] as const).flatMap((update) =>
  [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map((step, at) => {
    const trial = (selection: "random" | "adaptive"): Trial => ({
      ...DEFAULT.exact,
      title: `${update} ${step} ${selection}`,
      teaching: { policy: "fixed-step", update, step, selection, cases: RANDOM_CASES },
    });
    return { update, step, at, random: trial("random"), adaptive: trial("adaptive") };
  }),
);

export const TRIALS = [...Object.values(DEFAULT), ...PAPER.flatMap(({ random, adaptive }) => [random, adaptive])];
