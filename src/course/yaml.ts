import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
import { closest, didYouMean } from "./names.ts";
import { quote, type Report } from "./problems.ts";

export interface Yaml<Value> {
  /** Whatever could be read; faulty settings are left out. */
  value: Value;
  lineOf(...path: PropertyKey[]): number;
}

/** A YAML mapping. Empty values count as absent, and each unknown key is named. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess(
    (value, context) => {
      if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
      for (const key of Object.keys(value).filter((name) => !known.includes(name))) {
        const advice = didYouMean(key, known, `Remove it, or use one of: ${known.join(", ")}.`);
        // A near miss was meant to have an effect; anything else is likely a note for another tool.
        const params = { unknownKey: closest(key, known) ? "error" : "warning" };
        context.addIssue({ code: "custom", path: [key], params, message: `is not a setting. ${advice}` });
      }
      return Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== "" && entry !== null));
    },
    z.object(shape, `must be lines of the form "name: value", with names from: ${known.join(", ")}.`),
  );
}

/** Reads every scalar as a string, as YAML's own types turn 007 into 7. The schema must accept `{}`. */
export function readYaml<Value>(
  lines: string[],
  firstLine: number,
  schema: z.ZodType<Value>,
  report: Report,
): Yaml<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(
    lines.map((line, index) => withPlainSpaces(line, firstLine + index, report)).join("\n"),
    {
      schema: "failsafe",
      lineCounter,
      prettyErrors: false,
      logLevel: "error",
    },
  );
  const lineAt = (offset = 0): number => firstLine + Math.max(lineCounter.linePos(offset).line, 1) - 1;
  const lineOf = (...path: PropertyKey[]): number => lineAt(offsetOf(document.contents, path));
  const fault = document.errors[0];
  let data: unknown = {};
  if (fault) {
    const fix =
      'Indent with spaces, give each name once, and put single quotes around a value that holds ": " or starts with a symbol.';
    const line = lineAt(fault.pos[0]);
    report.error(
      line,
      colonProblem(lines[line - firstLine] ?? "") ?? `This YAML cannot be read (${fault.message}). ${fix}`,
    );
  } else {
    visit(document, {
      Alias(_, node) {
        report.error(lineAt(node.range?.[0]), 'A value that starts with "*" needs single quotes around it.');
        return visit.REMOVE;
      },
      Scalar(_, node) {
        if (node.type === "QUOTE_DOUBLE" && /(?!\n)\p{Cc}/u.test(String(node.value)))
          report.error(
            lineAt(node.range?.[0]),
            "In double quotes, a backslash makes a control character. Use single quotes.",
          );
      },
    });
    data = document.toJS() || {};
  }

  // Each round drops what it reports, so that one fault neither hides the others nor loses the good settings.
  for (;;) {
    const result = schema.safeParse(data);
    if (result.success) return { value: result.data, lineOf };
    const faulty: PropertyKey[][] = [];
    for (const issue of result.error.issues) {
      const unknownKey: keyof Report | undefined = issue.code === "custom" ? issue.params?.unknownKey : undefined;
      const name = issue.path.findLast((part) => typeof part === "string");
      report[unknownKey ?? "error"](
        lineOf(...issue.path),
        `${name === undefined ? "The settings" : quote(name)} ${issue.message}`,
      );
      faulty.push(unknownKey ? issue.path : issue.path.slice(0, 1));
    }
    for (const path of faulty) data = without(data, path);
  }
}

/** A line's indent, its name, and the spaces around the colon. */
const LINE_START = /^[\s-]*(?:[\w-]+\s*:\s*)?/;
const ODD_SPACE = /[\u00a0\u2007\u202f]/g;

/** Word processors put in no-break spaces, which YAML takes for letters. Within a value they are welcome. */
function withPlainSpaces(text: string, line: number, report: Report): string {
  const plain = text.replace(LINE_START, (start) => start.replace(ODD_SPACE, " "));
  if (plain !== text && text.trim())
    report.error(
      line,
      `Column ${text.search(ODD_SPACE) + 1} holds a no-break space, which looks like a space but is none to YAML. Delete it, and type an ordinary space.`,
    );
  return plain;
}

function colonProblem(text: string): string | undefined {
  const [, name, value] = /^[\s-]*([\w-]+)\s*:\s+([^\s"'[{].*:(?:\s.*)?)$/.exec(text.trimEnd()) ?? [];
  return (
    value &&
    `The colon in this ${name} is read as the start of another setting. Put single quotes around the text: ${name}: '${value.replaceAll("'", "''")}'`
  );
}

function without(data: unknown, [key, ...rest]: PropertyKey[]): unknown {
  if (key === undefined) return {};
  const mapping = data as Record<PropertyKey, unknown>;
  if (rest.length === 0) delete mapping[key];
  else if (mapping[key]) without(mapping[key], rest);
  return mapping;
}

/** Where the path's last key or item starts, or the nearest one above it that exists. */
function offsetOf(node: unknown, [key, ...rest]: PropertyKey[]): number | undefined {
  const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
  const item = isSeq(node) && typeof key === "number" ? node.items[key] : pair?.key;
  return isNode(item) ? (offsetOf(pair ? pair.value : item, rest) ?? item.range?.[0]) : undefined;
}
