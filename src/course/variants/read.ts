import { TutorError } from "../../error.ts";
import type { Question } from "../course.ts";
import type { Section } from "../headings.ts";
import type { Line } from "../lines.ts";
import type { Source } from "../prose.ts";
import { hasPlaceholder, PLACEHOLDER } from "./fill.ts";
import { readRule } from "./variables.ts";
import { attempt, variantProblem } from "./variant.ts";

const LET = /^\s*(?:let|sei|soit|sea)\s*[:：](.*)$/is;
const MOST_LINES = 100;

const ruleOn = (line: Line): string | undefined => (line.code ? undefined : LET.exec(line.text)?.[1]?.trim());

/** Reads a section's questions with `read`, and gives them its `Let:` lines. Without a placeholder, those are prose. */
export function withVariables<Whole extends { questions: Omit<Question, "id" | "topic">[] }>(
  section: Section,
  source: Source,
  read: (section: Section, source: Source) => Whole,
): Whole {
  const lets = section.lines.filter((line) => ruleOn(line));
  if (lets.length === 0 || !section.lines.some(({ text }) => hasPlaceholder(text))) return read(section, source);
  const { report, library } = source;
  const lines = section.lines.filter((line) => !ruleOn(line));
  const body = read({ ...section, lines }, { ...source, varies: true });
  if (body.questions.length === 0) report.error(lets[0]!.number, '"Let:" needs a question. Add a key, or remove it.');
  if (hasPlaceholder(section.title))
    report.error(section.line, "A heading names all of the variants. Move its {{…}} into the question.");
  if (lets.length > MOST_LINES) {
    report.error(lets[MOST_LINES]!.number, `A question has at most ${MOST_LINES} "Let:" lines. Split it.`);
    return body;
  }
  const variables = lets.map((line) => ruleOn(line)!);
  const whole = { ...body, questions: body.questions.map((question) => ({ ...question, variables })) };

  const names = new Set<string>();
  const unreadable = lets.filter((line) => {
    const rule = attempt(() => readRule(ruleOn(line)!, names));
    if (rule instanceof TutorError) report.error(line.number, rule.message);
    return rule instanceof TutorError;
  });
  if (unreadable.length > 0 || body.questions.length === 0) return whole;
  // Like formulas, variants are tried in full only by the checker.
  const problem = variantProblem(whole, library.formulaProblem ? undefined : 1);
  if (problem) report.error(lineOf(problem, section.lines) ?? section.line, problem);
  return whole;
}

/** The line of the formula that a problem quotes first. */
function lineOf(problem: string, lines: Line[]): number | undefined {
  const quoted = /"(.+?)"/.exec(problem)?.[1];
  const holds = (line: Line): boolean =>
    [ruleOn(line), ...(line.text.match(PLACEHOLDER) ?? [])].some((text) => quoted && text?.includes(quoted));
  return lines.find(holds)?.number;
}
