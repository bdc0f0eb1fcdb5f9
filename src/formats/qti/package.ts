import { posix } from "node:path";
import { isWebAddress, mediaPath } from "../../course/media.ts";
import { TutorError } from "../../error.ts";
import { FileError } from "../../files/file-error.ts";
import type { BankFile, Content, Entry, Origin, Reading } from "../bank.ts";
import { htmlToMarkdown } from "../html/markdown.ts";
import { readLooseXml } from "../loose-xml.ts";
import type { ItemContext } from "./item.ts";
import { type Node, toNode } from "./node.ts";

export interface Document {
  path: string;
  root: Node;
  /** Ask in the file's order. */
  lineOf(node: Node): number;
}

function readDocument(file: BankFile): Document {
  const { root, lineOf } = readLooseXml(file.text());
  return { path: file.path, root: toNode(root), lineOf };
}

/** In a package, a file that cannot be read does not lose the others. */
export function readDocuments(files: BankFile[], onFault: (file: BankFile, fault: FileError) => void): Document[] {
  return files.flatMap((file) => {
    try {
      return [readDocument(file)];
    } catch (error) {
      if (!(error instanceof FileError) || files.length === 1) throw error;
      onFault(file, error);
      return [];
    }
  });
}

/** The places where an address may lead: beside the item, or among a cartridge's files. */
function findFile(from: string, address: string, { source }: Reading): Buffer | undefined {
  if (isWebAddress(address)) return undefined;
  const path = address.replace(/[?#].*/s, "").replace(/^(\$|%24)IMS[-_]CC[-_]FILEBASE(\$|%24)\/*/, "");
  const folders = from.split("/").map((_, depth, parts) => parts.slice(0, parts.length - 1 - depth).join("/"));
  const places = folders.flatMap((folder) =>
    ["", "web_resources"].map((inner) => mediaPath(posix.join(folder, inner, "item"), path)),
  );
  return source.get(places.find((place) => source.has(place)) ?? "")?.();
}

export function contextFor(file: string, reading: Reading, note: ItemContext["note"]): ItemContext {
  const html = { media: reading.media, note, findFile: (address: string) => findFile(file, address, reading) };
  return { note, markdown: (text) => htmlToMarkdown(text, html) };
}

/** An item that cannot be read becomes a skip. */
export function entryOf(origin: Origin, reading: Reading, read: (context: ItemContext) => Content): Entry {
  const notes = new Set<string>();
  try {
    const content = read(contextFor(origin.file, reading, (note) => notes.add(note)));
    return { notes: content.type === "skip" ? [] : [...notes], ...origin, ...content };
  } catch (error) {
    if (!(error instanceof TutorError)) throw error;
    return { ...origin, type: "skip", reason: error.message };
  }
}
