import { keyDoubt, keyProblem } from "../grading/grade.ts";
import type { Key, Option } from "../grading/key.ts";
import type { Hint, Question } from "./course.ts";
import { indentOf, isBlank, type Line } from "./lines.ts";
import { ESCAPE_ADVICE, looksSecret, type Marker, markerOf, unescaped } from "./markers.ts";
import { shortHash } from "./names.ts";
import { quote } from "./problems.ts";
import { readProse, type Source } from "./prose.ts";

/** A marker's line and the lines up to the next marker. */
interface Block extends Marker {
  line: Line;
  rest: Line[];
}

/** Reads a question's prose, key, hints and solution. `heading` is the line that faults of the whole are given. */
export function readQuestion(lines: Line[], heading: number, source: Source): Omit<Question, "id" | "topic" | "title"> {
  const prompt: Line[] = [];
  const blocks: Block[] = [];
  for (const line of lines) {
    const marker = markerOf(line);
    if (marker) blocks.push({ ...marker, line, rest: [] });
    else (blocks.at(-1)?.rest ?? prompt).push(unescaped(line));
    if (blocks.length === 0 && looksSecret(line))
      source.report.warning(
        line.number,
        `Learners see this line with the question. To hide it, start it with just "Answer:", "Hint:" or "Solution:". ${ESCAPE_ADVICE}`,
      );
  }

  const keyBlocks: Block[] = [];
  const ladder: { hint: Block; keyBlocks: Block[] }[] = [];
  let open: (typeof ladder)[number] | undefined;
  let solution: string | undefined;
  for (const block of blocks) {
    if (block.type === "hint") {
      open = { hint: block, keyBlocks: [] };
      ladder.push(open);
    } else if (block.type === "solution") {
      if (solution !== undefined)
        source.report.error(
          block.line.number,
          'This question already has a "Solution:". Join the two, or start a new question with a heading.',
        );
      solution = readPassage(block, source);
      open = undefined;
    } else {
      if (open && indentOf(block.line) <= indentOf(open.hint.line)) open = undefined;
      (open?.keyBlocks ?? keyBlocks).push(block);
    }
  }

  if (keyBlocks.length === 0) {
    const indented = ladder.some((rung) => rung.keyBlocks.length > 0)
      ? " An indented one belongs to the hint above it."
      : "";
    source.report.error(
      heading,
      `This question has no key. Add an "Answer:" line, or choices such as "- [x] right" and "- [ ] wrong".${indented}`,
    );
  }
  const hints = ladder.map((rung): Hint => {
    const text = readPassage(rung.hint, source);
    return rung.keyBlocks.length > 0 ? { text, key: readKey(rung.keyBlocks, source) } : { text };
  });
  return { text: readProse(prompt, source), key: readKey(keyBlocks, source), hints, ...(solution && { solution }) };
}

/** A hint or a solution. */
function readPassage(block: Block, source: Source): string {
  const heading = block.rest.find((line) => !line.code && /^#{1,6}\s/.test(line.text));
  if (heading)
    source.report.error(
      heading.number,
      `A heading ends the ${block.type} above it, so this text belongs to nothing. Use "### Step" for a new step, "##" for a new page, or bold text within the ${block.type}.`,
    );
  const text = readRunOn(block, block.rest, source);
  if (!text)
    source.report.error(
      block.line.number,
      `This ${block.type} is empty. Write it after the colon, or remove the line.`,
    );
  return text;
}

/** The rest of a marker's line with the lines that continue it, less the indent that those share. */
function readRunOn(block: Block, rest: Line[], source: Source): string {
  const indent = rest.reduce((least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line))), Infinity);
  const continued = rest.map((line) => ({ ...line, text: line.text.slice(indent) }));
  return readProse([{ ...block.line, text: block.text }, ...continued], source);
}

function readKey(blocks: Block[], source: Source): Key {
  const odd = blocks.find((block) => block.type !== blocks[0]!.type);
  if (odd)
    source.report.error(
      odd.line.number,
      'A question has choices or "Answer:" lines, not both. Mark the right choice with [x], or start a new question with a heading.',
    );
  const options = blocks.filter((block) => block.type === "option");
  if (options.length > 0) return readChoices(options, source);
  for (const { text, line, rest } of blocks) {
    const problem = text ? keyProblem(text) : 'Write it on the same line, after "Answer:".';
    if (problem) source.report.error(line.number, `The key ${quote(text)} cannot be read. ${problem}`);
    const doubt = keyDoubt(text);
    if (doubt) source.report.warning(line.number, `The key ${quote(text)} is matched as text. ${doubt}`);
    if (text) reportStrayText(rest, source);
  }
  return { type: "typed", accepted: blocks.map((block) => block.text) };
}

function readChoices(blocks: Block[], source: Source): Key {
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
  return { type: "choice", select: right > 1 ? "many" : "one", options: [...options.values()] };
}

function readOption(block: Block, source: Source): Option {
  const text: Line[] = [];
  const notes: Line[] = [];
  const stray: Line[] = [];
  for (const line of block.rest) {
    const quoted = /^\s*> ?/.exec(line.text);
    if (quoted && (!line.code || notes.length > 0)) notes.push({ ...line, text: line.text.slice(quoted[0].length) });
    else if (!isBlank(line) && !line.code && indentOf(line) <= indentOf(block.line)) stray.push(line);
    else if (notes.length > 0) notes.push({ ...line, text: line.text.trimStart() });
    else text.push(line);
  }
  reportStrayText(stray, source);
  const shown = readRunOn(block, text, source);
  const feedback = readProse(notes, source).trim();
  return { id: shortHash(shown.normalize()), text: shown, right: block.right, ...(feedback && { feedback }) };
}

/** Text after a key could be more of the question or the reason for its answer, and a wrong guess would give that away. */
function reportStrayText(lines: Line[], source: Source): void {
  const stray = lines.find((line) => !isBlank(line));
  if (stray)
    source.report.error(
      stray.number,
      'This text comes after the key, where it belongs to nothing. Move it above the key, start it with "Hint:" or "Solution:", or give it a "##" heading.',
    );
}
