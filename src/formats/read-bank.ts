import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { extensionOf, mediaTypes } from "../course/media.ts";
import { comparePaths } from "../course/names.ts";
import { quote } from "../course/problems.ts";
import { TutorError } from "../error.ts";
import { FileError } from "../files/file-error.ts";
import { countBreaks, startsWith } from "../files/text.ts";
import type { Bank, BankFile, Format, Media } from "./bank.ts";
import { formats } from "./formats.ts";
import type { Source } from "./source.ts";

const HEAD_BYTES = 64_000;
/** What packages carry beside their questions. Its braces could pass for GIFT. */
const ASSET = /\.(e?ps|pdf|m?js|json|css|html?|xsd|dtd|tex|php|py|java)$/i;
/** A cartridge's settings and its course's own files are no banks. */
const MAY_HOLD_QUESTIONS =
  /^(?!(.*\/)?(course_settings|web_resources)\/).*\.(txt|gift|csv|tsv|xlsx?|docx?|zip|imscc)$/i;

/** Everything that some format can read in the source, as one bank. */
export function readBank(source: Source, encoding?: string): Bank & { media: Media; formats: string[] } {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new TutorError("invalid", `${quote(encoding)} is not an encoding. Give one such as utf-8 or windows-1252.`);
  const claimed = new Map<Format, BankFile[]>(formats.map((format) => [format, []]));
  const unread: string[] = [];
  const paths = [...source.keys()].filter(
    (path) => source.size === 1 || !(mediaTypes.has(extensionOf(path)) || ASSET.test(path)),
  );
  for (const path of paths.sort(comparePaths)) {
    const file = bankFile(path, source.get(path)!, encoding);
    const format = formats.find(({ claims }) => claims(file));
    if (format) claimed.get(format)!.push(file);
    else if (MAY_HOLD_QUESTIONS.test(path)) unread.push(path);
  }
  const used = [...claimed].filter(([, files]) => files.length > 0);
  if (used.length === 0) {
    const names = [...formats.map(({ name }) => name), "OATutor content"];
    throw new TutorError(
      "invalid",
      `No questions were found in a format that can be read: ${names.join(", ")}. A spreadsheet is CSV or xlsx, with headings such as "Question" and "Answer".`,
    );
  }
  const media: Media = new Map();
  const banks = used.map(([format, files]) => readFiles(format, files, source, media));
  return {
    title: banks.length === 1 ? banks[0]!.title : undefined,
    language: banks.find(({ language }) => language)?.language,
    entries: banks.flatMap(({ entries }) => entries),
    notes: [
      ...banks.flatMap(({ notes }) => notes),
      ...unread.map((path) => `${path} was left out, as no questions were recognised in it.`),
    ],
    media,
    formats: used.map(([{ name }]) => name),
  };
}

function readFiles(format: Format, files: BankFile[], source: Source, media: Media): Bank {
  try {
    return format.read(files, { source, media });
  } catch (error) {
    if (!(error instanceof FileError) || files.some(({ path }) => error.message.includes(path))) throw error;
    const place = files.length === 1 ? `${files[0]!.path}, line` : "Line";
    throw new TutorError(error.code, `${place} ${error.line}: ${error.message}`);
  }
}

const isEncoding = (label: string): boolean => (normalizeEncoding(label) ?? "replacement") !== "replacement";

function bankFile(path: string, read: () => Buffer, asked?: string): BankFile {
  const bytes = read();
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 200))?.[1];
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  const stated = declared && isEncoding(declared) && !/^utf-?16/i.test(declared) ? declared : undefined;
  const decode = (part: Buffer): string => legacyHookDecode(part, asked ?? stated ?? "utf-8").replace(/\r\n?/g, "\n");
  const head = decode(bytes.subarray(0, HEAD_BYTES));
  const isWhole = bytes.length <= HEAD_BYTES;
  return {
    path,
    head,
    bytes: () => bytes,
    text() {
      const text = isWhole ? head : decode(bytes);
      // Sound UTF-8 may hold the replacement character itself, from some earlier conversion.
      const isSound = !asked && !startsWith(bytes, 0xff, 0xfe) && isUtf8(bytes);
      const damaged = text.search(isSound ? /\0/ : /[\uFFFD\0]/);
      if (damaged < 0) return text;
      const line = 1 + countBreaks(text.slice(0, damaged));
      throw new FileError(
        line,
        `Line ${line} of ${path} is not ${asked ?? stated ?? "UTF-8"} text. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.`,
      );
    },
  };
}
