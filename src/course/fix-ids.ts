import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { BRACES } from "./attributes.ts";
import type { CourseFiles } from "./course.ts";
import { blankComments } from "./lines.ts";
import { isError } from "./problems.ts";
import { readCourse } from "./read.ts";

/**
 * Writes into each heading the id that it has now, and changes no other byte. Gives only the files that change.
 * A file with an error is left alone, as mending it may change what its headings are.
 */
export function fixIds(files: CourseFiles): CourseFiles {
  const { unnamed, problems } = readCourse(files);
  const faulty = new Set(problems.filter(isError).map(({ file }) => file));
  const fixed: CourseFiles = new Map();
  for (const [path, bytes] of files) {
    const file = path.normalize();
    const names = new Map(unnamed.filter((heading) => heading.file === file).map(({ line, name }) => [line, name]));
    if (names.size === 0 || faulty.has(file)) continue;
    const edit = (line: string, number: number): string =>
      names.has(number) ? withName(line, names.get(number)!) : line;
    fixed.set(path, editLines(bytes, edit));
  }
  return fixed;
}

function withName(line: string, name: string): string {
  const heading = blankComments(line).trimEnd().replace(/\s#+$/, "").trimEnd();
  const braces = BRACES.exec(heading);
  const [at, added] = braces ? [braces.index + 1, `#${name} `] : [heading.length, ` {#${name}}`];
  return line.slice(0, at) + added + line.slice(at);
}

/** Each line comes with its ending. Buffer keeps a byte order mark as a character, so it is written back too. */
export function editLines(bytes: Uint8Array, edit: (line: string, number: number) => string): Uint8Array {
  const mark = getBOMEncoding(bytes);
  const encoding = mark?.startsWith("utf-16") ? "utf16le" : "utf8";
  const ordered = (buffer: Buffer): Buffer => (mark === "utf-16be" ? buffer.swap16() : buffer);
  const lines = ordered(Buffer.from(bytes))
    .toString(encoding)
    .split(/(?<=\n|\r(?!\n))/);
  return ordered(Buffer.from(lines.map((line, index) => edit(line, index + 1)).join(""), encoding));
}
