import type { TypedKey } from "../grading/key.ts";
import { writeGap } from "./key-gaps.ts";
import { writeMatching, writeOrdering } from "./key-lists.ts";
import { writeUnitRules } from "./units.ts";
import { usualSelect, withWeight } from "./weights.ts";
import type { ChoiceDraft, GapDraft, KeyDraft } from "./write.ts";
import { prose } from "./write-prose.ts";

/** An attribute of a heading, or else something falsy. */
export type Setting = string | false | 0 | undefined;

interface KeyWriter<Own extends KeyDraft> {
  lines(key: Own): string;
  /** What goes into its heading. */
  rules?(key: Own): Setting[];
}

const withFeedback = (line: string, feedback?: string): string =>
  feedback ? `${line}\n${feedback.replace(/^/gm, "  > ")}` : line;

const typed: KeyWriter<TypedKey> = {
  lines: (key) =>
    [
      ...key.accepted.map((answer) => `Answer: ${answer}`),
      ...writeUnitRules(key),
      ...(key.wrong ?? []).map(({ answer, feedback, weight }) =>
        withFeedback(weight || !feedback ? `Answer: ${withWeight(answer, weight ?? 0)}` : `Wrong: ${answer}`, feedback),
      ),
    ].join("\n"),
  rules: (key) => (["form", "case", "order"] as const).map((name) => key[name] && `${name}=${key[name]}`),
};

const choice: KeyWriter<ChoiceDraft> = {
  lines: ({ options }) =>
    options
      .map(({ right, text, feedback, weight }) =>
        withFeedback(`- [${right ? "x" : " "}] ${withWeight(text, weight).replaceAll("\n", "\n  ")}`, feedback),
      )
      .join("\n"),
  rules: ({ select, options, shuffle }) => [
    select !== usualSelect(options) && `select=${select}`,
    shuffle === false && "shuffle=no",
  ],
};

function gapLines({ key, weight }: GapDraft, at: number): string {
  const settings = [weight !== undefined && `weight=${weight}`, ...rulesOf(key)].flatMap((setting) => setting || []);
  return writeGap(at + 1, keyLines(key), settings);
}

const WRITERS: { [Own in KeyDraft as Own["type"]]: KeyWriter<Own> } = {
  typed,
  choice,
  open: { lines: ({ model }) => prose(model, "Model answer: ") },
  gaps: { lines: ({ gaps }) => gaps.map(gapLines).join("\n") },
  matching: { lines: writeMatching },
  ordering: { lines: writeOrdering },
};

const writerOf = (key: KeyDraft): KeyWriter<KeyDraft> => WRITERS[key.type];

export const keyLines = (key: KeyDraft): string => writerOf(key).lines(key);

export const rulesOf = (key: KeyDraft): Setting[] => writerOf(key).rules?.(key) ?? [];
