import { indentOf, isBlank, type Line } from "./lines.ts";
import { type Marker, markerOf, unescaped } from "./markers.ts";
import { readProse, type Source } from "./prose.ts";

/** A marker's line and the lines up to the next marker. */
export interface Block extends Marker {
  line: Line;
  rest: Line[];
  /** In percent, once it has been taken off the text. */
  weight?: number;
}

/** Splits a question at its markers. The prompt is what stands above the first, still escaped. */
export function splitBlocks(lines: Line[], { words }: Source): { prompt: Line[]; blocks: Block[] } {
  const prompt: Line[] = [];
  const blocks: Block[] = [];
  for (const [index, line] of lines.entries()) {
    const marker = markerOf(line, words);
    const last = blocks.at(-1);
    // "Wrong: he go" is common in prose, so it is a marker only under a key or above its feedback.
    const isProse =
      marker?.type === "wrong" &&
      !["answer", "wrong", "option"].includes(last?.type ?? "") &&
      !(last ? /^\s*>/ : /^\s+>/).test(lines[index + 1]?.text ?? "");
    if (marker && !isProse) blocks.push({ line, rest: [], ...marker });
    else if (last) last.rest.push(unescaped(line));
    else prompt.push(line);
  }
  return { prompt, blocks };
}

/** A hint, a solution or a model answer. */
export function readPassage(block: Block, source: Source): string {
  const name = block.type === "model" ? "model answer" : block.type;
  const heading = block.rest.find((line) => !line.code && /^#{1,6}\s/.test(line.text));
  if (heading)
    source.report.error(
      heading.number,
      `A heading ends the ${name} above it, so this text belongs to nothing. Use "### Step" for a new step, "##" for a new page, or bold text within the ${name}.`,
    );
  const text = readRunOn(block, block.rest, source);
  if (!text)
    source.report.error(block.line.number, `This ${name} is empty. Write it after the colon, or remove the line.`);
  return text;
}

/** The rest of a marker's line with the lines that continue it, less the indent that those share. */
export function readRunOn(block: Block, rest: Line[], source: Source): string {
  const indent = rest.reduce((least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line))), Infinity);
  const continued = rest.map((line) => ({ ...line, text: line.text.slice(indent) }));
  return readProse([{ ...block.line, text: block.text }, ...continued], source);
}

/** Parts the lines under a choice or a wrong answer into its own and its quoted feedback. */
export function takeFeedback(block: Block, source: Source): { own: Line[]; feedback: string } {
  const own: Line[] = [];
  const notes: Line[] = [];
  const stray: Line[] = [];
  for (const line of block.rest) {
    const quoted = /^\s*> ?/.exec(line.text);
    if (quoted && (!line.code || notes.length > 0)) notes.push({ ...line, text: line.text.slice(quoted[0].length) });
    else if (!isBlank(line) && !line.code && indentOf(line) <= indentOf(block.line)) stray.push(line);
    else if (notes.length > 0) notes.push({ ...line, text: line.text.trimStart() });
    else own.push(line);
  }
  reportStrayText(stray, source);
  return { own, feedback: readProse(notes, source).trim() };
}

/** Text after a key could be more of the question or the reason for its answer, and a wrong guess would give that away. */
export function reportStrayText(lines: Line[], source: Source): void {
  const stray = lines.find((line) => !isBlank(line));
  if (stray)
    source.report.error(
      stray.number,
      'This text comes after the key, where it belongs to nothing. Move it above the key, start it with "Hint:" or "Solution:", or give it a "##" heading.',
    );
}
