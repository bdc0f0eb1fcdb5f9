import { type Evidence, sharedStudy } from "../evidence.ts";
import { rounded, shareOf, Z_95 } from "../share.ts";
import { mapping, type Study } from "../study.ts";
import type { QuestionRow } from "../views.ts";
import { STEADYING, surplusesOf } from "./strength.ts";
import { easeOf, type Tally, talliesOf } from "./tally.ts";
import { titleOf } from "./wording.ts";
import { wrongKeysOf } from "./wrong-key.ts";

const LEAST_TO_DISCRIMINATE = 10;
/** The whole interval must lie beyond these. */
const [HARD, EASY] = [0.4, 0.9];

export const questionRows = sharedStudy((evidence): Study<QuestionRow[]> => {
  const answered = [...talliesOf(evidence).questions].filter(([, { attempts }]) => attempts.length > 0);
  return mapping(answered, ([id, tally]): QuestionRow => {
    const { attempts, placed } = tally;
    const right = shareOf(tally.right, attempts.length);
    const likely = wrongKeysOf(evidence).get(id);
    const times = new Float64Array(attempts.map(({ ms }) => ms)).sort();
    return {
      id,
      title: titleOf(placed),
      topic: placed.question.topic,
      right,
      discrimination: discriminationOf(evidence, tally),
      seconds: Math.round((times[(times.length - 1) >> 1]! + times[times.length >> 1]!) / 2000),
      flag: likely ? "wrong-key" : right.high < HARD ? "hard" : right.low > EASY ? "easy" : undefined,
      likely,
    };
  });
});

/** The correlation of a right answer with the learner's surplus on all other questions, with Fisher's interval. */
function discriminationOf(evidence: Evidence, tally: Tally): QuestionRow["discrimination"] {
  const { attempts, sheets, right } = tally;
  const count = attempts.length;
  if (count < LEAST_TO_DISCRIMINATE || right === 0 || right === count) return undefined;
  const [surpluses, ease] = [surplusesOf(evidence), easeOf(tally)];
  let [sum, squares, ofRight] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const [sheet, mark] = [sheets[index]!, Number(attempts[index]!.right)];
    const rest = (surpluses.get(sheet)! - mark + ease) / (sheet.attempts.length + STEADYING);
    sum += rest;
    squares += rest ** 2;
    ofRight += mark * rest;
  }
  const spread = squares - sum ** 2 / count;
  if (spread < 1e-9) return undefined;
  const value = (ofRight - (sum * right) / count) / Math.sqrt((spread * right * (count - right)) / count);
  const bound = (sign: number): number =>
    rounded(Math.tanh(Math.atanh(rounded(value)) + (sign * Z_95) / Math.sqrt(count - 3)));
  return { value: rounded(value), low: bound(-1), high: bound(1) };
}
