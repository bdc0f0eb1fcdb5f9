import { keyProblem } from "../grading/grade.ts";
import type { ChoiceKey, Key, Option, TypedKey, WrongAnswer } from "../grading/key.ts";
import type { Rules } from "./attributes.ts";
import { type Block, readPassage, readRunOn, reportStrayText, takeFeedback } from "./blocks.ts";
import { checkTypedKey } from "./check-keys.ts";
import { readGaps } from "./key-gaps.ts";
import { readListKey } from "./key-lists.ts";
import { isBlank } from "./lines.ts";
import { shortHash } from "./names.ts";
import { quote } from "./problems.ts";
import type { Source, WrittenKey } from "./prose.ts";
import { isUnitsLine, readUnitRules } from "./units.ts";
import { hasPlaceholder } from "./variants/fill.ts";
import { checkWeights, takeWeight, usualSelect } from "./weights.ts";

/** Reads the blocks that make up one key. `asked` is the question's prose. */
export function readKey(written: Block[], rules: Rules, asked: string, source: Source): Key {
  const blocks = written.map((block) => takeWeight(block, source));
  return noted(readWeighted(blocks, rules, asked, source), blocks, source);
}

export function readGapsKey(blocks: Block[], rules: Rules, text: string, source: Source): Key {
  const readGap = (own: Block[], rules: Rules): Key =>
    readWeighted(
      own.map((block) => takeWeight(block, source)),
      rules,
      text,
      source,
    );
  return noted(readGaps(blocks, rules, text, source, readGap), blocks, source);
}

const apart = (blocks: Block[]): { keys: Block[]; wrong: Block[] } => ({
  keys: blocks.filter((block) => block.type !== "wrong"),
  wrong: blocks.filter((block) => block.type === "wrong"),
});

/** Keeps where the key stands, for those who list or rewrite keys. */
function noted(key: Key, blocks: Block[], { library, file }: Source): Key {
  const { keys, wrong } = apart(blocks);
  const [lines, spans] = [keys.map(({ line }) => line.number), [...keys, ...wrong].map(spanOf)];
  if (lines[0]) library.keys.push({ file, line: lines[0], lines, spans, key });
  return key;
}

function readWeighted(blocks: Block[], rules: Rules, asked: string, source: Source): Key {
  const { report } = source;
  const { keys, wrong } = apart(blocks);
  const [first] = keys;
  const odd = keys.find((block, index) => index > 0 && (block.type !== first!.type || block.type === "model"));
  if (odd)
    report.error(
      odd.line.number,
      keys.some((block) => block.type === "model")
        ? "An open question has one model answer, and no other key. Remove this, or start a new question with a heading."
        : 'A question has choices or "Answer:" lines, not both. Mark the right choice with [x], or start a new question with a heading.',
    );
  const options = keys.filter((block) => block.type === "option");
  let key: Key;
  if (options.length > 0) key = readChoices(options, rules, source);
  else if (first?.type === "model") key = { type: "open", model: readPassage(first, source) };
  else key = (keys.length === 1 && readListKey(first!, source)) || readTyped(keys, wrong, rules, asked, source);
  if (wrong[0] && (key.type !== "typed" || !first))
    report.error(
      wrong[0].line.number,
      wrong[0].weight !== undefined
        ? 'A partly right answer goes with a fully right one. Add an "Answer:" line with no weight.'
        : '"Wrong:" goes with an "Answer:" line. For a choice, put the feedback under it, indented and after ">".',
    );
  return key;
}

function spanOf({ line, rest }: Block): WrittenKey["spans"][number] {
  const written = [line, ...rest.filter((other) => !isBlank(other))];
  const own = written.map(({ number }) => number);
  const quoted = written.findIndex(({ text, code }) => !code && /^\s*>/.test(text));
  return { own, feedback: quoted < 0 ? [] : own.splice(quoted) };
}

function readTyped(answers: Block[], wrong: Block[], rules: Rules, asked: string, source: Source): TypedKey {
  const unreadable = [...answers, ...wrong].filter(({ text, line }) => {
    // It is read once it has been filled in.
    if (source.varies && hasPlaceholder(text)) return true;
    const problem = text ? keyProblem(text) : "Write it on the same line, after the colon.";
    if (problem) source.report.error(line.number, `The key ${quote(text)} cannot be read. ${problem}`);
    return problem;
  });
  for (const { text, rest } of answers)
    if (text)
      reportStrayText(
        rest.filter((line) => !isUnitsLine(line)),
        source,
      );
  const key: TypedKey = {
    type: "typed",
    accepted: answers.map((block) => block.text),
    ...readUnitRules(answers, source),
    ...(rules.form && { form: rules.form }),
    ...(rules.case === "exact" && { case: "exact" }),
    ...(rules.order === "any" && { order: "any" }),
    ...(wrong.length > 0 && { wrong: wrong.map((block) => readWrong(block, source)) }),
  };
  if (answers.length > 0 && unreadable.length === 0) checkTypedKey(key, [...answers, ...wrong], asked, source);
  return key;
}

function readWrong(block: Block, source: Source): WrongAnswer {
  const { own, feedback } = takeFeedback(block, source);
  if (feedback || block.weight !== undefined) reportStrayText(own, source);
  else
    source.report.error(
      block.line.number,
      'This wrong answer has no feedback. Write it on the next line, indented and after ">".',
    );
  return { answer: block.text, feedback, ...(block.weight && { weight: block.weight }) };
}

function readChoices(blocks: Block[], rules: Rules, source: Source): Key {
  const { report } = source;
  const options = new Map<string, Option>();
  for (const block of blocks) {
    const option = readOption(block, source);
    if (!option.text)
      report.error(block.line.number, "This choice is empty. Write it after the box, or remove the line.");
    else if (options.has(option.id))
      report.error(block.line.number, `The choice ${quote(option.text)} is given twice. Change or remove one.`);
    options.set(option.id, option);
  }
  const line = blocks[0]!.line.number;
  const right = blocks.filter((block) => block.right).length;
  if (right === 0) report.error(line, 'No choice is marked as right. Write "- [x]" in front of the right one.');
  else if (blocks.length === 1) report.warning(line, 'There is only one choice. Add a wrong one with "- [ ]".');
  const isMany = usualSelect(blocks) === "many";
  if (isMany && rules.select === "one")
    report.error(
      line,
      `${right} choices are marked as right, but "select=one" lets learners pick one. Unmark the others, end each with {100%}, or remove it.`,
    );
  const key: ChoiceKey = {
    type: "choice",
    select: isMany ? "many" : (rules.select ?? "one"),
    options: [...options.values()],
    ...(rules.shuffle === "no" && { shuffle: false }),
  };
  checkWeights(key, line, source);
  return key;
}

function readOption(block: Block, source: Source): Option {
  const { own, feedback } = takeFeedback(block, source);
  const text = readRunOn(block, own, source);
  return {
    id: shortHash(text.normalize().replace(/[ \t]+$/gm, "")),
    text,
    right: block.right,
    ...(block.weight !== undefined && { weight: block.weight }),
    ...(feedback && { feedback }),
  };
}
