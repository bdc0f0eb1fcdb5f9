import type { Answer, ChoiceKey, Grade } from "./key.ts";
import { right, unreadable, wrong } from "./question.ts";

export function gradeChoice({ select, options }: ChoiceKey, answer: Answer): Grade {
  const ids = typeof answer === "string" ? [answer] : answer;
  if (!ids.every((id) => options.some((option) => option.id === id))) {
    return unreadable("Choose from the options shown.");
  }
  if (select === "many") {
    if (ids.length === 0) return unreadable("Choose at least one option.");
    return options.every((option) => option.right === ids.includes(option.id)) ? right() : wrong();
  }
  if (ids.length === 0 || ids.some((id) => id !== ids[0])) return unreadable("Choose one option.");
  return options.some((option) => option.right && option.id === ids[0]) ? right() : wrong();
}

export function rightOptions({ options }: ChoiceKey): string {
  return options
    .filter((option) => option.right)
    .map((option) => option.text)
    .join("; ");
}
