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
    const edit = (text: string): string =>
      text
        .split(/(?<=\n|\r(?!\n))/)
        .map((line, index) => (names.has(index + 1) ? withName(line, names.get(index + 1)!) : line))
        .join("");
    fixed.set(path, rewrite(bytes, edit));
  }
  return fixed;
}

function withName(line: string, name: string): string {
  const heading = blankComments(line).trimEnd().replace(/\s#+$/, "").trimEnd();
  const braces = BRACES.exec(heading);
  const [at, added] = braces ? [braces.index + 1, `#${name} `] : [heading.length, ` {#${name}}`];
  return line.slice(0, at) + added + line.slice(at);
}

/** Buffer keeps a byte order mark as a character, so it is written back too. */
function rewrite(bytes: Uint8Array, edit: (text: string) => string): Uint8Array {
  const mark = getBOMEncoding(bytes);
  const encoding = mark?.startsWith("utf-16") ? "utf16le" : "utf8";
  const ordered = (buffer: Buffer): Buffer => (mark === "utf-16be" ? buffer.swap16() : buffer);
  return ordered(Buffer.from(edit(ordered(Buffer.from(bytes)).toString(encoding)), encoding));
}
