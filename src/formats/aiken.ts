import type { Entry, Format, Origin } from "./bank.ts";
import { choiceOf, exerciseOrSkip } from "./plain-question.ts";

// Aiken: a question, options "A." or "A)", then "ANSWER: A". Real files also have bare letters, wrapped lines and headings.

const ANSWER = /^ANSWER\s*:\s*(.*)$/i;
const OPTION = /^(?:\(?([a-z])\s?[.)]\s*|([A-Z])\s+)(.*)$/i;
const HEADING =
  /^(?:(?:cap|capitolo|cap[ií]tulo|chap|chapter|chapitre|kapitel|part|parte|teil|section|sezione|unit|bab)[. ]*(?:\d+|[IVXL]+)\b[^?:]{0,80})$/i;
const PART = /^(part|teil)/i;

type Option = { letter: number; text: string };
type Line = { number: number; text: string };

export const aiken: Format = {
  name: "Aiken",
  claims: ({ head }) =>
    /^[^\S\n]*ANSWER[^\S\n]*:/im.test(head) && /^[^\S\n]*\(?[BC][.)\s]/im.test(head) && !/^## |^\s*</.test(head),
  read: (files) => ({ entries: files.flatMap((file) => readAiken(file.text(), file.path)), notes: [] }),
};

function readAiken(text: string, file: string): Entry[] {
  const entries: Entry[] = [];
  let category: string[] = [];
  let part: string[] = [];
  let lines: Line[] = [];
  const finish = (answer?: string): void => {
    const questions = splitQuestions(lines);
    for (const [at, { stem, options }] of questions.entries()) {
      const headings = stem.slice(
        0,
        Math.max(
          0,
          stem.findIndex(({ text }) => text && !HEADING.test(text)),
        ),
      );
      for (const { text } of headings.filter(({ text }) => text)) {
        if (PART.test(text)) part = [text];
        category = PART.test(text) ? part : [...part, text];
      }
      const own = stem.slice(headings.length);
      const name = own[0]?.text ?? options[0]?.text ?? "";
      const origin = { name: "", category, file, line: (own[0] ?? lines[0])?.number };
      const asked = own
        .map(({ text }) => text)
        .join("\n")
        .trim();
      entries.push(entryOf(origin, name, asked, options, at === questions.length - 1 ? answer : undefined));
    }
    lines = [];
  };
  for (const [at, raw] of text.split("\n").entries()) {
    const line = { number: at + 1, text: raw.trimEnd() };
    const answer = ANSWER.exec(line.text.trim())?.[1];
    if (answer !== undefined) finish(answer);
    else if (line.text || lines.length > 0) lines.push(line);
  }
  if (lines.some((line) => letterOf(line) === 1)) finish();
  return entries;
}

/** 0 for A. A bare letter counts only as a capital. */
function letterOf({ text }: Line): number | undefined {
  const [, marked, bare] = OPTION.exec(text.trim()) ?? [];
  const letter = marked?.toUpperCase() ?? bare;
  return letter && letter <= "Z" ? letter.charCodeAt(0) - 65 : undefined;
}

const isMarked = ({ text }: Line): boolean => OPTION.exec(text.trim())?.[1] !== undefined;

/** What stands above one ANSWER line. It is several questions where the earlier ones lack theirs. */
function splitQuestions(lines: Line[]): { stem: Line[]; options: Option[] }[] {
  // A question may itself start with "A", so options start at the last A before a B that is written like it.
  const starts: number[] = [];
  let first: number | undefined;
  for (const [at, line] of lines.entries()) {
    const letter = letterOf(line);
    const isWeaker = first !== undefined && first > 0 && isMarked(lines[first]!) && !isMarked(line);
    if (letter === 0 && !isWeaker) first = at;
    if (letter && first !== undefined && (isMarked(lines[first]!) ? isMarked(line) : letter === 1)) {
      starts.push(first);
      first = undefined;
    }
  }
  const questions = [];
  let from = 0;
  for (const [index, start] of starts.entries()) {
    const next = starts[index + 1];
    const end = next === undefined ? lines.length : endOfOptions(lines, start, next);
    if (end === undefined) continue;
    questions.push({ stem: lines.slice(from, start), options: optionsIn(lines.slice(start, end)) });
    from = end + lines.slice(end).findIndex(({ text }) => text);
  }
  return questions.length > 0 ? questions : [{ stem: lines, options: [] }];
}

/** Nothing, if the lettered lines from `start` are statements within the question whose options are at `next`. */
function endOfOptions(lines: Line[], start: number, next: number): number | undefined {
  const styleAt = (at: number): string => lines[at]!.text.trim().slice(0, 2);
  const between = lines.slice(start, next);
  const end =
    between.findLastIndex((line) => isMarked(lines[start]!) === isMarked(line) && (letterOf(line) ?? 0) > 0) + 1;
  return styleAt(start) === styleAt(next) && between.slice(end).some(({ text }) => text) ? start + end : undefined;
}

/** Letters are kept as written, as one may be mistyped. A bare one counts only in its turn. */
function optionsIn(lines: Line[]): Option[] {
  const options: Option[] = [];
  for (const line of lines.filter(({ text }) => text)) {
    const letter = letterOf(line) ?? Infinity;
    const isOption = isMarked(lines[0]!) ? isMarked(line) && letter <= options.length + 3 : letter === options.length;
    if (isOption) options.push({ letter, text: OPTION.exec(line.text.trim())![3]! });
    else options.at(-1)!.text += ` ${line.text.trim()}`;
  }
  return options;
}

function entryOf(origin: Origin, name: string, text: string, options: Option[], answer: string | undefined): Entry {
  const skip = (reason: string): Entry => ({ ...origin, name, type: "skip", reason });
  if (options.length < 2) return skip("It needs at least two options, lettered A, B and so on in order.");
  if (!text) return skip("No question stands above its options.");
  if (answer === undefined) return skip('It has no "ANSWER:" line.');
  const letters: string[] =
    /^[a-z](?:\s*[,; ]\s*[a-z])*(?=\s*(?:$|[.)]))/i.exec(answer)?.[0].toUpperCase().match(/[A-Z]/g) ?? [];
  const right = options.flatMap(({ letter }, at) => (letters.includes(String.fromCharCode(65 + letter)) ? [at] : []));
  if (right.length > letters.length) return skip(`"ANSWER: ${answer}" names two options with the same letter.`);
  if (right.length === 0 || right.length < letters.length)
    return skip(answer ? `"ANSWER: ${answer}" names none of its options.` : 'Its "ANSWER:" line is empty.');
  return exerciseOrSkip(origin, (markdown) => ({
    text: markdown(text),
    key: choiceOf(
      options.map((option) => markdown(option.text)),
      right,
    ),
    hints: [],
  }));
}
