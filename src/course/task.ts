import type { Format, Question, Task } from "./course.ts";
import { type Section, splitSteps } from "./headings.ts";
import { isBlank, type Line } from "./lines.ts";
import { ESCAPE_ADVICE, markerOf, unescaped } from "./markers.ts";
import { isVideo, isWebAddress } from "./media.ts";
import { slug, titleFromName } from "./names.ts";
import { quote, type Report } from "./problems.ts";
import { figuresIn, readProse, type Source } from "./prose.ts";
import { readQuestion } from "./question.ts";

export const READING_KINDS = ["definition", "introduction", "example"];

const WORDS_A_MINUTE = 180;
const MINUTES_A_FIGURE = 0.5;
const MINUTES_A_VIDEO = 3;

type Place = Pick<Task, "id" | "topic">;

/** Gives each section in turn its id under `parent`: its `{#name}`, else its title's slug, else its kind and ordinal. */
export function createNamer(parent: string, report: Report): (section: Section) => string {
  const counts = new Map<string, number>();
  const taken = new Map<string, number>();
  return ({ kind, name, title, line }) => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const id = `${parent}/${name ?? (slug(title) || `${slug(kind)}-${counts.get(kind)}`)}`;
    if (taken.has(id))
      report.error(
        line,
        `The id ${quote(id)} is already used on line ${taken.get(id)}. End one of the two headings with its own {#name}.`,
      );
    else taken.set(id, line);
    return id;
  };
}

/** A `## Check` or `## Exam`. */
export function readMeasure(section: Section, place: Place, source: Source): Question {
  const { lines, ...credit } = takeCredit(section.lines, source);
  const [whole, step] = splitSteps(lines, source.report);
  if (step)
    source.report.error(
      step.line,
      'Only an exercise has steps. Make this an "## Exercise", or give each step its own "## Check".',
    );
  if (section.required || section.after)
    source.report.error(section.line, '"required" and "after" are for pages and exercises. Remove them here.');
  const points = section.kind === "exam" && section.points !== undefined && { points: section.points };
  return { ...place, ...readAsked({ ...section, lines: (step ?? whole!).lines }, source), ...points, ...credit };
}

export function readTask(section: Section, place: Place, source: Source): Task {
  const { lines, ...credit } = takeCredit(section.lines, source);
  const { kind } = section;
  const { text, questions } = readBody({ ...section, lines }, place, source);
  const shown = [text, ...questions.flatMap((question) => [question.text, ...optionTexts(question)])].join("\n\n");
  const figures = figuresIn(shown).filter((address) => isVideo(address) || !isWebAddress(address));
  const videos = figures.filter(isVideo).length;
  const format: Format = videos > 0 ? "video" : figures.length > 0 ? "image" : "text";
  const minutes =
    shown.split(/\s+/).length / WORDS_A_MINUTE +
    (figures.length - videos) * MINUTES_A_FIGURE +
    videos * MINUTES_A_VIDEO +
    questions.length;
  return {
    ...place,
    title: section.title || titleFromName(kind),
    kind,
    format: section.format ?? format,
    minutes: section.minutes ?? Math.max(0.5, Math.round(minutes * 2) / 2),
    text,
    questions,
    ...(section.required && { required: true }),
    ...(section.after && {
      after: section.after.map((name) => (name.includes("/") ? name : `${place.topic}/${name}`)),
    }),
    ...credit,
  };
}

/** Prose that asks nothing. A marker in it is an error, as showing it could give an answer away. */
export function readPage(lines: Line[], kind: string, source: Source): string {
  const secret = lines.find((line) => {
    const marker = markerOf(line);
    // An example's solution is there to be read, and empty boxes are a checklist.
    return isKey(line) || marker?.type === "hint" || (marker?.type === "solution" && kind !== "example");
  });
  if (secret) {
    const fix = isKey(secret)
      ? 'Put it under "## Exercise: Title" or "## Check".'
      : 'Make the page a question by adding an "Answer:" line or choices.';
    source.report.error(
      secret.number,
      `${quote(secret.text.trim())} is on a page that asks nothing. ${fix} ${ESCAPE_ADVICE}`,
    );
  }
  return readProse(lines.map(unescaped), source);
}

function readBody(section: Section, place: Place, source: Source): Pick<Task, "text" | "questions"> {
  const { kind, lines } = section;
  const key = lines.find((line) => isKey(line) || (kind === "exercise" && markerOf(line)?.type === "option"));
  if (!key || kind === "page") {
    if (lines.every(isBlank))
      source.report.warning(section.line, "Nothing stands under this heading. Write the page, or remove the heading.");
    return { text: readPage(lines, kind, source), questions: [] };
  }
  if (READING_KINDS.includes(kind))
    source.report.warning(
      key.number,
      `This key turns the ${kind} into a question. If that is meant, head it "## Exercise". ${ESCAPE_ADVICE}`,
    );
  const [shared, ...steps] = splitSteps(lines, source.report);
  if (steps.length === 0) return { text: "", questions: [{ ...place, ...readAsked(section, source) }] };

  const early = shared!.lines.find(markerOf);
  if (early)
    source.report.error(
      early.number,
      `This line stands above the first step, so it belongs to no question. Move it under a "### Step". ${ESCAPE_ADVICE}`,
    );
  const idOf = createNamer(place.id, source.report);
  const questions = steps.map((step) => ({ id: idOf(step), topic: place.topic, ...readAsked(step, source) }));
  return { text: readProse(shared!.lines.map(unescaped), source), questions };
}

function readAsked({ title, line, lines }: Section, source: Source): Omit<Question, "id" | "topic"> {
  const question = readQuestion(lines, line, source);
  if (!title && !question.text)
    source.report.warning(line, "This question asks nothing. Write the question under its heading.");
  return { title, ...question };
}

function takeCredit(all: Line[], source: Source): { lines: Line[]; credit?: string } {
  const lines: Line[] = [];
  const credits: Line[] = [];
  for (const line of all) {
    const marker = markerOf(line);
    if (marker?.type === "credit") credits.push({ ...line, text: marker.text });
    else lines.push(line);
  }
  const credit = readProse(credits, source);
  return credit ? { lines, credit } : { lines };
}

function isKey(line: Line): boolean {
  const marker = markerOf(line);
  return marker !== undefined && (marker.type === "answer" || marker.right);
}

const optionTexts = ({ key }: Question): string[] =>
  key.type === "choice" ? key.options.map((option) => option.text) : [];
