import { gradeFormula } from "./formula.ts";
import type { Grade, Verdict } from "./key.ts";
import { isPlainNumber } from "./math/form.ts";
import type { List, Statement } from "./math/tree.ts";
import { gradeNumber, numberKey } from "./number.ts";
import { type Question, right, wrong, wrongForm } from "./question.ts";
import { TIPS } from "./tip-codes.ts";

const WORST_FIRST: Verdict[] = ["unreadable", "wrong", "wrong-form"];

export const isNumber = ({ sides }: Statement): boolean => sides.length === 1 && isPlainNumber(sides[0]!);

/** Lists, ordered pairs and intervals are compared item by item: in order, unless the question allows any. */
export function gradeList(answer: List, key: List, question: Question): Grade {
  if (answer.items.length !== key.items.length) return wrong();
  const grades =
    question.order === "any"
      ? gradeInAnyOrder(answer.items, key.items, { ...question, order: undefined })
      : key.items.map((item, index) => gradeItem(answer.items[index]!, item, question));
  if (key.brackets && answer.brackets !== key.brackets) {
    grades.push(answer.brackets ? wrong() : wrongForm(TIPS["list-brackets"]));
  }
  return WORST_FIRST.flatMap((verdict) => grades.filter((grade) => grade.verdict === verdict))[0] ?? right();
}

/** Items of one value are interchangeable, so each of the key's may take the first that has its value. */
function gradeInAnyOrder(given: List["items"], wanted: List["items"], question: Question): Grade[] {
  const left = [...given];
  return wanted.map((item) => {
    const at = left.findIndex((each) => ["right", "wrong-form"].includes(gradeItem(each, item, question).verdict));
    return at < 0 ? wrong() : gradeItem(left.splice(at, 1)[0]!, item, question);
  });
}

function gradeItem(answer: List | Statement, key: List | Statement, question: Question): Grade {
  if ("items" in key) return "items" in answer ? gradeList(answer, key, question) : wrong();
  if ("items" in answer) return wrong();
  return isNumber(key) ? gradeNumber(answer, numberKey(key.sides[0]!), question) : gradeFormula(answer, key, question);
}
