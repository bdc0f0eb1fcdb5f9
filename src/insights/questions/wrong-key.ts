import { isCompleted } from "../../teaching/learner.ts";
import { type Evidence, sharedStudy } from "../evidence.ts";
import { figure, inWords } from "../share.ts";
import type { Study } from "../study.ts";
import type { Finding, WrongAnswer } from "../views.ts";
import { type Giver, logOddsForRival } from "./rival.ts";
import { strengthsAt } from "./strength.ts";
import { type Tally, talliesOf } from "./tally.ts";
import { describeWrong, wrongGroups } from "./wrong-answers.ts";

const LEAST_GIVERS = 5;
/** The Bayes factor needed, for each question that could have been accused. `tutorloop lab planted` counts false alarms. */
const ODDS_PER_QUESTION = 2;
const LEAST_ODDS = 30;
/** Even where few know the topic, its true answer is given about as often as a wrong one. */
const LEAST_RIVALRY = 0.5;
const CONTESTED = 1.5;

/** By question: the answer that looks right, where the key does not. */
export const wrongKeysOf = sharedStudy(function* (evidence): Study<Map<string, WrongAnswer>> {
  const tallies = [...talliesOf(evidence).questions.values()].filter(({ attempts }) => attempts.length >= LEAST_GIVERS);
  const total = (count: (tally: Tally) => number): number => tallies.reduce((sum, tally) => sum + count(tally), 1);
  const usual = Math.log(total(({ right }) => right) / total(({ attempts, right }) => attempts.length - right));
  const found = new Map<string, WrongAnswer>();
  for (const tally of tallies) {
    const least = Math.max(LEAST_GIVERS, LEAST_RIVALRY * tally.right);
    if (tally.attempts.length - tally.right < least) continue;
    yield;
    const rivals = wrongGroups(tally).filter((group) => group.length >= least);
    const strengths = rivals.length > 0 ? strengthsAt(evidence, tally) : [];
    let bar = Math.log(Math.max(LEAST_ODDS, ODDS_PER_QUESTION * tallies.length));
    for (const group of rivals) {
      yield;
      const gave = new Set(group);
      const givers = tally.attempts.map(
        (attempt, index): Giver => ({
          gave: attempt.right ? "key" : gave.has(attempt) ? "rival" : "other",
          strength: strengths[index]!,
        }),
      );
      const odds = logOddsForRival(givers, Math.max(0, usual));
      if (odds < bar) continue;
      const likely = describeWrong(evidence, tally, group);
      // An author who wrote a `Wrong:` line for it has looked at this answer already.
      if (likely.kind === "typed" && likely.feedback) continue;
      found.set(likely.question.id, likely);
      bar = odds;
    }
  }
  return found;
});

/** Most learners agree on one wrong answer, be it a trap or a wrong key that is not yet flagged. */
function isContested(tally: Tally): boolean {
  const least = Math.max(LEAST_GIVERS, tally.attempts.length / 2, CONTESTED * tally.right);
  return tally.attempts.length - tally.right > least && wrongGroups(tally).some(({ length }) => length > least);
}

/** The questions whose misses would pass for a page that fails. */
export function distrustedOf(evidence: Evidence): Set<string> {
  const contested = [...talliesOf(evidence).questions].flatMap(([id, tally]) => (isContested(tally) ? id : []));
  return new Set([...wrongKeysOf(evidence).keys(), ...contested]);
}

const quoted = (parts: string[]): string => parts.map((part) => `"${part}"`).join(", ");

export function wrongKeyFindings(evidence: Evidence): Finding[] {
  return [...wrongKeysOf(evidence)].map(([id, likely]) => {
    const { right, sheets, attempts } = talliesOf(evidence).questions.get(id)!;
    const heldUp = sheets.filter(
      (sheet, index) => !isCompleted(evidence.members.get(sheet.id)!.learner, attempts[index]!.topic),
    ).length;
    return {
      kind: "wrong-key",
      id,
      message: [
        `The key of "${likely.question.title}" (${likely.topic.title}) looks wrong.`,
        `${inWords(likely)} learners answered ${quoted(likely.given)}, and their other work suggests that they are right.`,
        `${right === 0 ? "Nobody" : figure(right)} gave the key (${quoted(likely.key)}).`,
        heldUp > 0 && `Of those asked, ${figure(heldUp)} ${heldUp === 1 ? "has" : "have"} yet to complete the topic.`,
        "Check the key, and regrade if you change it.",
      ]
        .filter(Boolean)
        .join(" "),
    };
  });
}
