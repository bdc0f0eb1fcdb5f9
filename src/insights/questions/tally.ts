import { getOrCreate } from "../../teaching/collections.ts";
import { asksTheSame, byKeyOf, hasOtherKey } from "../../teaching/marks/regrade.ts";
import type { PlacedQuestion } from "../../teaching/syllabus.ts";
import { type Evidence, sharedStudy, trailOf } from "../evidence.ts";
import type { Attempt } from "../ledger.ts";
import { mapping, type Study } from "../study.ts";

/** Each learner's first answer to a question's present wording, marked by its present key. */
export interface Tally {
  placed: PlacedQuestion;
  attempts: Attempt[];
  /** Whose each attempt is. */
  sheets: Sheet[];
  right: number;
}

/** The same answers by learner, oldest first. */
export interface Sheet {
  id: string;
  attempts: Attempt[];
  /** Of each attempt's question. */
  tallies: Tally[];
}

export const talliesOf = sharedStudy(function* (evidence): Study<{ questions: Map<string, Tally>; sheets: Sheet[] }> {
  const { questions: placings, version } = evidence.room.syllabus;
  const questions = new Map<string, Tally>();
  for (const [id, placed] of placings) questions.set(id, { placed, attempts: [], sheets: [], right: 0 });
  const markers = new Map<string, Marker>();
  const sheets = yield* mapping(evidence.members.keys(), (id) => {
    const sheet: Sheet = { id, attempts: [], tallies: [] };
    for (const given of trailOf(evidence, id).attempts) {
      const tally = questions.get(given.question);
      if (!tally || tally.sheets.at(-1) === sheet) continue;
      const marker =
        given.version !== version &&
        getOrCreate(markers, `${given.version} ${given.question}`, () => markerFor(evidence, given, tally.placed));
      const attempt = marker ? marker(given) : given;
      if (!attempt) continue;
      tally.attempts.push(attempt);
      tally.sheets.push(sheet);
      if (attempt.right) tally.right++;
      sheet.attempts.push(attempt);
      sheet.tallies.push(tally);
    }
    return sheet;
  });
  return { questions, sheets };
});

type Marker = (attempt: Attempt) => Attempt | undefined;

/** A key that has been mended is not flagged again, although no regrade has followed yet. */
function markerFor({ earlier }: Evidence, { version, question }: Attempt, placed: PlacedQuestion): Marker {
  const shown = earlier?.get(version)?.questions.get(question);
  if (!shown || !asksTheSame(shown, placed)) return () => undefined;
  if (!hasOtherKey(shown, placed)) return (attempt) => attempt;
  const verdictOn = byKeyOf(placed);
  return (attempt) => ({ ...attempt, right: verdictOn({ ...attempt, shown }) === "right" });
}

/** What is expected of a question, which is a half until it has been answered. */
export const easeOf = ({ right, attempts }: Tally): number => (right + 1) / (attempts.length + 2);
