import type { Question } from "../../course/course.ts";
import { isReleased } from "../assignments/release.ts";
import { type Situation, setting } from "../classroom.ts";
import { getOrCreate, maxBy } from "../collections.ts";
import { isPassed, type Learner } from "../learner.ts";
import { isSkippable, isUnlocked } from "../limits.ts";
import { answerModel } from "../model/answers.ts";
import { isGraded, type Plan } from "../syllabus.ts";
import { asNewcomer, believe, type PlacementAnswer } from "./infer-evidence.ts";
import type { Posterior } from "./infer-posterior.ts";
import { PROFILES } from "./infer-profiles.ts";
import { reachOf } from "./infer-reach.ts";

export type { PlacementAnswer } from "./infer-evidence.ts";

interface Placed {
  topic: string;
  known: number;
}

/** Skips can lead to credit, so a lucky answer or two must not carry a whole course, however able the class. */
const TOPICS_PER_RIGHT_ANSWER = 8;
/** Skipping a topic wrongly is taken to be twice as bad as teaching it needlessly. */
const SURE_ENOUGH = 2 / 3;
/** The check ends when no question would take this much off the mean topic's variance. */
const LEAST_GAIN = 0.001;
/** Only the topics most in doubt are weighed, and only their first few questions, which keeps a step linear in time. */
const TOPICS_WEIGHED = 30;
const QUESTIONS_WEIGHED = 4;
/** Of a topic's offset, before any learner has been placed. */
const PRIOR_PRECISION = 1;

/** The question whose answer is expected to take most off the summed variance of all topics. */
export function nextProbe(situation: Situation, answers: PlacementAnswer[]): Question | undefined {
  const { learner } = situation;
  const posterior = believe(situation, answers);
  const { layout, known } = posterior;
  const reach = reachOf(posterior);
  const newcomer = asNewcomer(situation);
  const asked = new Set(answers.map(({ question }) => question));
  const isFresh = ({ id }: Question): boolean => !asked.has(id) && !learner.questions.has(id);

  const probes = layout
    .map(({ plan }, place) => ({ plan, place, chance: known[place]! }))
    .filter(({ plan }) => isAtIssue(situation, plan) && probesOf(learner, plan).some(isFresh))
    .sort((a, b) => Math.abs(a.chance - 0.5) - Math.abs(b.chance - 0.5))
    .slice(0, TOPICS_WEIGHED)
    .flatMap(({ plan, place, chance }) => {
      const atStake = reach(place);
      const questions = probesOf(learner, plan).filter(isFresh).slice(0, QUESTIONS_WEIGHED);
      return questions.map((question) => {
        const { ifKnown, ifUnknown } = answerModel(newcomer, plan, question);
        const right = ifUnknown + chance * (ifKnown - ifUnknown);
        return { question, gain: (atStake * (ifKnown - ifUnknown) ** 2) / (right * (1 - right)) };
      });
    });
  const best = maxBy(probes, ({ gain }) => gain);
  const unproven = likelyKnown(situation, posterior).length > mostSkipped(answers);
  return best && (unproven || best.gain > LEAST_GAIN * layout.length) ? best.question : undefined;
}

/** Questions that stand alone. A topic with none is asked the first steps of its exercises. */
function probesOf(learner: Learner, plan: Plan): Question[] {
  const checks = plan.checks.filter((check) => isUnlocked(learner, check));
  const exercises = plan.exercises.filter((exercise) => isUnlocked(learner, exercise));
  const whole = exercises.filter(({ questions }) => questions.length === 1);
  const usable = checks.length + whole.length > 0 ? whole : exercises;
  return [...checks, ...usable.map(({ questions }) => questions.find(isGraded)!)];
}

function isAtIssue(situation: Situation, plan: Plan): boolean {
  const { room, learner } = situation;
  if (isPassed(learner, plan.id) || !isReleased(situation, plan.id)) return false;
  return isSkippable(learner, plan) && setting(room, plan, "placement") !== false;
}

function likelyKnown(situation: Situation, { layout, known }: Posterior): Placed[] {
  return layout.flatMap(({ plan }, place) =>
    known[place]! >= SURE_ENOUGH && isAtIssue(situation, plan) ? [{ topic: plan.id, known: known[place]! }] : [],
  );
}

const mostSkipped = (answers: PlacementAnswer[]): number =>
  TOPICS_PER_RIGHT_ANSWER * answers.filter(({ right }) => right).length;

/** The topics that may be skipped, the surest first. */
export function placedTopics(situation: Situation, answers: PlacementAnswer[]): Placed[] {
  return likelyKnown(situation, believe(situation, answers))
    .sort((a, b) => b.known - a.known)
    .slice(0, mostSkipped(answers));
}

/** Counts the learner's profile, and takes a Newton step on each topic's offset. */
export function learnPlacement(situation: Situation, answers: PlacementAnswer[]): void {
  if (situation.room.steering.frozen || answers.length === 0) return;
  const { profiles, topics } = situation.room.model.placement;
  const { layout, fits, trees } = believe(situation, answers);
  PROFILES.forEach(({ name }, index) => {
    profiles.set(name, (profiles.get(name) ?? 0) + fits[index]!.weight);
  });
  layout.forEach(({ plan, parent }, place) => {
    const slope = fits.reduce((sum, { weight, known, withParent }, index) => {
      const ready = parent < 0 ? 1 : known[parent]!;
      return sum + weight * ready * (withParent[place]! - trees[index]!.withParent[place]!);
    }, 0);
    const offset = getOrCreate(topics, plan.id, () => ({ mean: 0, precision: PRIOR_PRECISION }));
    offset.precision += slope * slope;
    offset.mean += slope / offset.precision;
  });
}
