import { gradeFormula } from "./formula.ts";
import type { Grade, Verdict } from "./key.ts";
import { isPlainNumber } from "./math/form.ts";
import type { List, Statement } from "./math/tree.ts";
import { gradeNumber, numberKey } from "./number.ts";
import { type Question, right, wrong, wrongForm } from "./question.ts";

const WORST_FIRST: Verdict[] = ["unreadable", "wrong", "wrong-form"];

export const isNumber = ({ sides }: Statement): boolean => sides.length === 1 && isPlainNumber(sides[0]!);

/** Lists, ordered pairs and intervals are compared in order, item by item. */
export function gradeList(answer: List, key: List, question: Question): Grade {
  if (answer.items.length !== key.items.length) return wrong();
  const grades = key.items.map((item, index) => gradeItem(answer.items[index]!, item, question));
  if (key.brackets && answer.brackets !== key.brackets) {
    grades.push(answer.brackets ? wrong() : wrongForm("Put brackets around your answer."));
  }
  return WORST_FIRST.flatMap((verdict) => grades.filter((grade) => grade.verdict === verdict))[0] ?? right();
}

function gradeItem(answer: List | Statement, key: List | Statement, question: Question): Grade {
  if ("items" in key) return "items" in answer ? gradeList(answer, key, question) : wrong();
  if ("items" in answer) return wrong();
  return isNumber(key) ? gradeNumber(answer, numberKey(key.sides[0]!), question) : gradeFormula(answer, key, question);
}
