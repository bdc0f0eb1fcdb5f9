import type { ChoiceDraft, GapDraft, KeyDraft } from "../../course/write.ts";
import { type Body, type Field, isRight, percentOf, Refusal, type Rich } from "./model.ts";
import type { Prose } from "./prose.ts";
import { typedKey } from "./typed-key.ts";

type Choice = Extract<Field, { kind: "choice" }>;

function choiceKey({ answers, single, shuffle, allOrNothing }: Choice, prose: Prose): ChoiceDraft {
  const counts = single ? isRight : ({ fraction }: { fraction: number }): boolean => fraction > 0;
  const first = answers.find(counts);
  if (!first) throw new Refusal(single ? "None of its choices has full marks." : "None of its choices earns marks.");
  const options = answers.flatMap((answer) => {
    const [text, feedback, right] = [prose.markdown(answer), prose.markdown(answer.feedback), counts(answer)];
    if (single && right && answer !== first) {
      prose.note(`“${text}” was a second right choice where only one can be chosen, and is left out.`);
      return [];
    }
    // A single choice earns no less than nothing.
    const isWeighted = single ? !right && answer.fraction > 0 : !allOrNothing && answer.fraction !== 0;
    return [{ text, right, ...(feedback && { feedback }), ...(isWeighted && { weight: percentOf(answer) }) }];
  });
  if (options.length < 2) throw new Refusal("It has fewer than two choices.");
  return { type: "choice", select: single ? "one" : "many", options, ...(!shuffle && { shuffle: false }) };
}

function gapOf(field: Field & { weight?: number }, prose: Prose): GapDraft {
  if (field.kind === "choice" && !field.single && field.answers.filter(({ fraction }) => fraction > 0).length > 1)
    throw new Refusal("One of its gaps takes several choices at once. Make that gap a question of its own.");
  const key = field.kind === "choice" ? choiceKey({ ...field, single: true }, prose) : typedKey(field, prose);
  return { key, ...(field.weight !== undefined && field.weight !== 1 && { weight: field.weight }) };
}

export function keyOf(body: Exclude<Body, { kind: "description" }>, prose: Prose): KeyDraft {
  const line = (rich: Rich): string => prose.markdown(rich).replace(/\\?\n+/g, " ");
  switch (body.kind) {
    case "choice":
      return choiceKey(body, prose);
    case "text":
    case "number":
      return typedKey(body, prose);
    case "gaps":
      return { type: "gaps", gaps: body.fields.map((field) => gapOf(field, prose)) };
    case "ordering":
      return { type: "ordering", items: body.items.map(line).filter(Boolean) };
    case "matching": {
      const all = body.pairs.map(({ left, right }) => ({ left: line(left), right: line(right) }));
      const pairs = all.filter(({ left }) => left);
      const others = new Set(all.map(({ right }) => right));
      for (const used of ["", ...pairs.map(({ right }) => right)]) others.delete(used);
      return { type: "matching", pairs, ...(others.size > 0 && { extra: [...others] }) };
    }
  }
}
