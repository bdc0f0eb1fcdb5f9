import { formDoubt, isEndlessFraction, isText, twoReadings } from "../grading/doubts.ts";
import { grade, keyDoubt } from "../grading/grade.ts";
import type { Key, TypedKey } from "../grading/key.ts";
import { simpleKeysIn } from "../grading/types/gaps.ts";
import type { Block } from "./blocks.ts";
import type { Section } from "./headings.ts";
import { quote } from "./problems.ts";
import type { Source } from "./prose.ts";
import { en } from "./words/en.ts";
import type { RuleWord } from "./words/words.ts";

const SHOWS_FRACTION = /\\[dt]?frac|\d\s*\/\s*\d/;

/** Warns of keys that can be read, but would not mark as their author expects. */
export function checkTypedKey(key: TypedKey, blocks: Block[], asked: string, { report, words }: Source): void {
  const wantsFraction = key.form || [SHOWS_FRACTION, en.fraction, words.own.fraction].some((sign) => sign.test(asked));
  for (const { type, text, line } of blocks) {
    const warn = (doubt: string): void => report.warning(line.number, `The key ${quote(text)} ${doubt}`);
    const readings = twoReadings(text, words.language);
    if (readings) warn(`reads two ways in this course's language. ${readings}`);
    if (type === "wrong") {
      if (["right", "wrong-form"].includes(grade({ ...key, wrong: [] }, text.replace(/^`+|`+$/g, "")).verdict))
        report.warning(
          line.number,
          `${quote(text)} matches the right answer, so its feedback is never shown. Change one of them.`,
        );
      continue;
    }
    const doubt = keyDoubt(text);
    if (doubt) warn(`is matched as text. ${doubt}`);
    const unlike = key.form && formDoubt(text, key.form);
    if (unlike) warn(`is not in the form that it asks for. ${unlike}`);
    if (!wantsFraction && key.accepted.length === 1 && isEndlessFraction(text))
      warn(
        `has no tolerance, so every rounded decimal is marked wrong. Write "${text} ± 0.005", or ask for a fraction and add {form=lowest-terms}.`,
      );
  }
}

const isTyped = (key: Key, test: (answer: string) => boolean): boolean =>
  key.type === "typed" && key.accepted.some(test);
const isChoice = (key: Key): boolean => key.type === "choice";

const NEEDS: Record<RuleWord, [what: string, fits: (key: Key) => boolean]> = {
  select: ["choices", isChoice],
  shuffle: ["choices", isChoice],
  case: ["a text answer", (key) => isTyped(key, isText)],
  form: ["a number or a formula", (key) => isTyped(key, (answer) => !isText(answer))],
  order: ["a list, with commas between its items", (key) => isTyped(key, (answer) => /^[^`].*[,;]/.test(answer))],
};

/** Warns of a heading's rules that fit none of the keys under it. */
export function checkRules(section: Section, keys: Key[], { report }: Source): void {
  for (const [rule, [what, fits]] of Object.entries(NEEDS))
    if (section[rule as RuleWord] && !keys.flatMap(simpleKeysIn).some(fits))
      report.warning(section.line, `"${rule}" is for a question with ${what}, so it has no effect here. Remove it.`);
}
