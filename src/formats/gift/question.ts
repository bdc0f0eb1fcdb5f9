import { CLOZE_START, clozeField } from "../moodle/cloze.ts";
import { type Body, type Field, gapMark, type MoodleQuestion, Refusal, type Rich } from "../moodle/model.ts";
import { readAnswers, richText, TRUTH } from "./answers.ts";
import { release, releaseEscaped } from "./escapes.ts";

const BRACES = /\{([^{}]*)\}/g;

export function splitTitle(source: string): { name: string; rest: string } {
  const [start = "", name = ""] = /^\s*::([\s\S]*?)::/.exec(source) ?? [];
  return { name: release(name).replace(/\s+/g, " ").trim(), rest: source.slice(start.length) };
}

const holdsAnswers = (inside: string): boolean =>
  /^[=#]|~/.test(inside) || TRUTH.test(inside) || CLOZE_START.test(inside);

/** Reads a question, after its title. */
export function readQuestion(source: string): MoodleQuestion {
  const { format } = richText(source, "auto");
  // Beside real answers, other braces are text that was not escaped, such as a set or some code.
  const isMarked = [...source.matchAll(BRACES)].some(([, inside]) => holdsAnswers(inside!.trim()));
  const blocks: string[] = [];
  const marked = source.replace(BRACES, (whole, inside: string) =>
    isMarked && !holdsAnswers(inside.trim()) ? whole : gapMark(blocks.push(inside.trim()) - 1),
  );
  if (marked.split("{").length !== marked.split("}").length)
    throw new Refusal("Its braces do not pair up. Close the answers with }, and write \\{ or \\} for a brace in text.");
  if (!isMarked && blocks.length > 1) throw new Refusal("None of its braces holds an answer that starts with = or ~.");
  if (blocks.length === 0) {
    if (/\n\s*=.*\n\s*~|\n\s*~.*\n\s*=/.test(source)) throw new Refusal("Its answers have no braces around them.");
    return { text: richText(source, format), body: { kind: "description" } };
  }

  const split = blocks.map((block) => block.split("####"));
  const generalFeedback = richText(split.flatMap((parts) => parts.slice(1)).join("\n"), format);
  const bodies = split.map(([answers]) =>
    CLOZE_START.test(answers!)
      ? clozeField(releaseEscaped(answers!), { text: "", format })
      : readAnswers(answers!.trim(), format),
  );
  const shown = (text: string): Rich => richText(text, format);
  if (bodies.length > 1)
    return { text: shown(marked), body: { kind: "gaps", fields: bodies.map(asField) }, generalFeedback };

  const body = bodies[0]!;
  const [before = "", after = ""] = marked.split(gapMark(0));
  const endsSentence = /[?.!:]\s*$/.test(before);
  if (!/[\p{L}\p{N}]/u.test(after.replace(/<\/?\w+>/g, "")) && (endsSentence || !after.trim()))
    return { text: shown(before + after.replace(/^[\s.;"]+/, "")), body, generalFeedback };
  const isWord = body.kind === "text" || body.kind === "number";
  if (isWord) return { text: shown(marked), body: { kind: "gaps", fields: [body] }, generalFeedback };
  // Moodle shows a missing word's choices below the sentence.
  return { text: shown(`${before}_____${after}`), body, generalFeedback };
}

function asField(body: Body): Field {
  if ("answers" in body) return body;
  throw new Refusal("Pairs to match cannot be one of several gaps. Put a blank line between questions.");
}
