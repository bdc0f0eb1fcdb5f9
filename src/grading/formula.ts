import { gradeEquation } from "./equation.ts";
import type { Grade } from "./key.ts";
import { equivalent, hasHole } from "./math/equivalence.ts";
import { shapeOf } from "./math/form.ts";
import { alone, type Statement, solvedFor, variablesOf } from "./math/tree.ts";
import { type Question, right, unreadable, wrong, wrongForm } from "./question.ts";
import { gradeForm } from "./simplicity.ts";
import { TIPS } from "./tip-codes.ts";

/** With this many letters that the key lacks, the learner has typed words. */
const LETTERS_OF_A_WORD = 3;

export function gradeFormula(answer: Statement, key: Statement, question: Question): Grade {
  const grade = (key.signs.length > 0 ? gradeEquation : gradeExpression)(answer, key, question);
  if (grade.verdict !== "wrong") return grade;

  const letters = variablesOf(key.sides);
  const strangers = variablesOf(answer.sides).filter((letter) => !letters.includes(letter));
  if (strangers.some((stranger) => letters.some((letter) => letter.toLowerCase() === stranger.toLowerCase()))) {
    return unreadable(TIPS["letter-case"]);
  }
  return strangers.length >= LETTERS_OF_A_WORD ? unreadable(TIPS["use-letters"]) : grade;
}

function gradeExpression(answer: Statement, key: Statement, question: Question): Grade {
  if (shapeOf(answer) === shapeOf(key)) return right();
  const matchesKey = ({ sides }: Statement): boolean => sides.length === 1 && equivalent(sides[0]!, key.sides[0]!);
  if (matchesKey(answer)) {
    return hasHole(answer.sides[0]!, key.sides[0]!)
      ? wrongForm(TIPS["cancel-factor"])
      : gradeForm(answer, key, question, matchesKey);
  }
  const solved = answer.signs[0] === "=" && solvedFor(answer);
  return solved && matchesKey(alone(solved.value)) ? wrongForm(TIPS["no-equals"]) : wrong();
}
