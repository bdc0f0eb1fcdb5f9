import { paragraphs } from "../../feedback.ts";
import type { Feedback } from "../keys.ts";
import { all, type Node } from "../node.ts";
import { isForLearners } from "./body.ts";
import type { Reader } from "./choices.ts";
import { responseOf } from "./marking.ts";

/** The feedback that belongs to no one option or answer. */
export function feedbackOf(interactions: Node[], { marking, placed, rich }: Reader): Feedback {
  const id = responseOf(interactions[0]!);
  const key = marking.keys.get(id)!;
  const isNumber = typeof key[0] === "number" || Number.isFinite(Number(key[0]));
  const isList = Array.isArray(marking.session.shaped(id, key.slice(0, 1)));
  const shown = (answer: typeof key): Node[] =>
    marking.attempt(id, answer).feedback.filter((node) => !placed.has(node));
  const [right, wrong] = [shown(isList ? key : key.slice(0, 1)), shown([isNumber ? -987654321.5 : "\u2205"])];

  const isChoice = !isList && interactions.length === 1 && interactions[0]!.name === "choiceInteraction";
  return {
    general: right.filter((node) => isChoice || wrong.includes(node)).map(rich),
    right: isChoice ? [] : right.filter((node) => !wrong.includes(node)).map(rich),
    wrong: isChoice ? [] : wrong.filter((node) => !right.includes(node)).map(rich),
  };
}

/** A rubric for scorers or tutors may give the key away, so it becomes a comment. */
export const staffRubrics = (item: Node, { plain }: Reader): string[] =>
  all(item, "rubricBlock")
    .filter((rubric) => !isForLearners(rubric))
    .map((rubric) => `For the ${rubric.attributes.view}: ${plain(rubric)}`);

/** What the item shows when the learner presses one of its own buttons. */
export function requestedHints(
  body: Node | undefined,
  interactions: Node[],
  { marking, rich }: Reader,
): { text: string }[] {
  const unasked = marking.attempt(
    responseOf(interactions[0]!),
    marking.keys.get(responseOf(interactions[0]!))!,
  ).feedback;
  return all(body, "endAttemptInteraction")
    .map((button) => marking.attempt(responseOf(button), [true]).feedback.filter((node) => !unasked.includes(node)))
    .map((nodes) => ({ text: paragraphs(nodes.map(rich)) }))
    .filter(({ text }) => text);
}
