import { type Evidence, shared } from "../evidence.ts";
import { talliesOf } from "../questions/tally.ts";
import { inWords, shareOf } from "../share.ts";
import type { Finding, TopicState } from "../views.ts";
import { heatMapOf } from "./heat-map.ts";

const LEAST_LEARNERS = 5;
const MOST_WEAKEST = 5;
/** A topic is weak if surely under this share of first answers is right, or surely over that share of learners stuck. */
const [WEAK, MANY_STUCK] = [0.6, 0.1];

export const topicStatesOf = shared((evidence): TopicState[] => {
  const { questions: tallies } = talliesOf(evidence);
  const { learners } = heatMapOf(evidence);
  return evidence.room.syllabus.plans.map(({ id, title, folder, requires, questions, pool }, place) => {
    let [started, completed, stuck, right, answers, answerers] = [0, 0, 0, 0, 0, 0];
    for (const { cells } of learners) {
      const cell = cells[place];
      if (cell !== ".") started++;
      if (cell === "c") completed++;
      if (cell === "!") stuck++;
    }
    for (const question of [...questions, ...pool]) {
      const tally = tallies.get(question.id)!;
      right += tally.right;
      answers += tally.attempts.length;
      answerers = Math.max(answerers, tally.attempts.length);
    }
    const share = shareOf(right, answers, answerers);
    const isEarly = (questions.length + pool.length > 0 ? answerers : started) < LEAST_LEARNERS;
    const isWeak = share.high < WEAK || shareOf(stuck, started).low > MANY_STUCK;
    const state = started + answers === 0 ? "untouched" : isEarly ? "too-early" : isWeak ? "weak" : "fine";
    return { id, title, folder, requires, started, completed, stuck, right: share, state };
  });
});

/** Ranked by the best that each could be, so that a few unlucky answers do not head the list. */
const weakestFirst = (evidence: Evidence): TopicState[] =>
  topicStatesOf(evidence)
    .filter(({ state, right }) => state === "weak" || (state === "fine" && right.count < right.of))
    .sort((a, b) => Number(b.state === "weak") - Number(a.state === "weak") || a.right.high - b.right.high);

export const weakestOf = (evidence: Evidence): string[] =>
  weakestFirst(evidence)
    .slice(0, MOST_WEAKEST)
    .map(({ id }) => id);

export const weakTopicFindings = (evidence: Evidence): Finding[] =>
  weakestFirst(evidence)
    .filter(({ state }) => state === "weak")
    .map(({ id, title, right, stuck, started }) => ({
      kind: "weak-topic",
      id,
      message:
        `The class finds "${title}" hard: ${inWords(right)} first answers were right` +
        `${stuck > 0 ? `, and it has stopped ${stuck} of the ${started} who began it` : ""}. Go over it together.`,
    }));
