import { attempt } from "../../course/variants/variant.ts";
import type { HintDraft, QuestionDraft, TaskDraft } from "../../course/write.ts";
import { TutorError } from "../../error.ts";
import { imageExtension } from "../image-type.ts";
import { escapeText } from "../plain-text.ts";
import type { Problem, SourceHint, Step } from "./content.ts";
import { convertKey } from "./key.ts";
import { paragraphs } from "./prose.ts";
import { fileName, headingOf, instructionOf, withoutLeadIn } from "./titles.ts";
import { columnsOf, standIn, withPlaceholders } from "./variants.ts";

export interface Exercise {
  /** Its id is only its own name, and its title is empty if the source has none that fits a heading. */
  task: TaskDraft;
  /** By path from the topic's file. */
  figures: Map<string, Buffer>;
}

const VARIABLE = /@\{(\w+)\}/g;

type Variables = Record<string, string[]>;

/** Its variables become variants, or else keep their first values. */
export function convertProblem(problem: Problem, name: string): Exercise {
  const first = convertWith(problem, name, fillFirst);
  const columns = columnsOf(problem);
  if (!columns) return first;
  const fill: typeof fillFirst = (source) => source.replace(VARIABLE, (_, variable) => standIn(columns, variable));
  const task = attempt(() =>
    withPlaceholders({ ...convertWith(problem, name, fill).task, title: first.task.title }, columns),
  );
  return !task || task instanceof TutorError ? first : { ...first, task };
}

function convertWith(problem: Problem, name: string, fill: typeof fillFirst): Exercise {
  const figures = new Map<string, Buffer>();

  function showFigure(file: string): string {
    const bytes = problem.files.get(`figures/${file}`)?.();
    if (!bytes) throw new TutorError("invalid", `It needs the figure ${file}, which the source does not hold.`);
    const extension = imageExtension(bytes);
    if (!extension) throw new TutorError("invalid", `The figure ${file} is not a PNG, JPEG, GIF or WebP image.`);
    const path = `figures/${name}-${fileName(file.replace(/\.\w+$/, ""))}.${extension}`;
    figures.set(path, bytes);
    return `![Figure for this problem. The source gives no description of it.](${path})`;
  }

  const blocks = (variables: Variables, ...sources: string[]): string[] =>
    [...new Set(sources)].flatMap((source) => paragraphs(fill(source, variables), showFigure));

  function keyOf(
    asking: Step | SourceHint,
    answers: string[],
    prompt: string,
    variables: Variables,
  ): QuestionDraft["key"] {
    const filled = (sources: string[]): string[] => sources.map((source) => fill(source, variables));
    const source = { ...asking, answers: filled(answers), choices: filled(asking.choices), prompt };
    return convertKey(source, (choice) => paragraphs(choice, showFigure).join(" "));
  }

  function ladder(hints: SourceHint[], inherited: Variables): HintDraft[] {
    return inDependencyOrder(hints).flatMap((hint) => {
      const variables = { ...inherited, ...hint.variabilization };
      const text = hintText(blocks(variables, hint.title), blocks(variables, hint.text));
      const key = hint.hintAnswer.length > 0 ? keyOf(hint, hint.hintAnswer, hint.text, variables) : undefined;
      return [...(text ? [{ text, key }] : []), ...ladder(hint.subHints ?? [], variables)];
    });
  }

  const lone = problem.steps.length === 1;
  const opening = blocks(problem.variabilization, instructionOf(problem), withoutLeadIn(problem.body));
  const questions = problem.steps.map((step, at): QuestionDraft => {
    const asked = `${problem.body} ${step.stepTitle} ${step.stepBody}`;
    if (!asked.trim()) throw new TutorError("invalid", `The step ${step.id} has no question.`);
    const variables = { ...problem.variabilization, ...step.variabilization };
    const own = blocks(variables, step.stepTitle, step.stepBody).filter((block) => !(lone && opening.includes(block)));
    return {
      id: lone ? name : `${name}/${at + 1}`,
      title: "",
      text: [...(lone ? opening : []), ...own].join("\n\n"),
      key: keyOf(step, step.stepAnswer, asked, variables),
      hints: ladder(step.hints, variables),
    };
  });
  const title = headingOf(fill(problem.title, problem.variabilization));
  const text = lone ? "" : opening.join("\n\n");
  return { task: { id: name, title, kind: "exercise", text, questions, credit: creditOf(problem) }, figures };
}

/** The lists of values run in parallel, so the first of each make one whole problem. */
function fillFirst(source: string, variables: Variables): string {
  return source.replace(VARIABLE, (_, name) => {
    const value = Object.hasOwn(variables, name) ? variables[name]![0] : undefined;
    if (value === undefined) throw new TutorError("invalid", `The variable @{${name}} has no value.`);
    return value;
  });
}

/** The source's order, except that a hint follows those of its step that it depends on. */
function inDependencyOrder(hints: SourceHint[]): SourceHint[] {
  const byId = new Map(hints.map((hint) => [hint.id, hint]));
  const seen = new Set<SourceHint>();
  const ordered: SourceHint[] = [];
  function place(hint: SourceHint | undefined): void {
    if (!hint || seen.has(hint)) return;
    seen.add(hint);
    for (const id of hint.dependencies) place(byId.get(id));
    ordered.push(hint);
  }
  hints.forEach(place);
  return ordered;
}

function hintText(titleBlocks: string[], body: string[]): string {
  const title = titleBlocks.join(" ");
  if (!title || body[0]?.startsWith(`${title}.`) || body[0] === title) return body.join("\n\n");
  if (body.length === 0) return title;
  const gap = body[0]!.startsWith("![") ? "\n\n" : " ";
  return `**${title}${/[.?!:]$/.test(title) ? "" : "."}**${gap}${body.join("\n\n")}`;
}

function creditOf(problem: Problem): string | undefined {
  const hints = problem.steps.flatMap((step) => step.hints).flatMap((hint) => [hint, ...(hint.subHints ?? [])]);
  const [own, ...others] = new Set([problem, ...hints].map(attribution));
  const hintSources = others.filter(Boolean).join(", ");
  return [own && `From ${own}.`, hintSources && `Hints from ${hintSources}.`].filter(Boolean).join(" ") || undefined;
}

function attribution({ oer, license }: { oer: string; license: string }): string {
  return [oer && link(oer), license && `(${link(license)})`].filter(Boolean).join(" ");
}

/** OATutor writes a link as `address <label>`. */
function link(source: string): string {
  const line = source.replace(/\s+/g, " ").trim();
  const [, address, label] = /^(https?:[^\s()<>]+) ?<([^[\]]+)>$/.exec(line) ?? [];
  return label ? `[${escapeText(label)}](${address})` : escapeText(line);
}
