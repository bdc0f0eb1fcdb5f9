import { posix } from "node:path";
import type { Bank, Entry, Format, Reading } from "../../bank.ts";
import { all, child, idOf, type Node, textOf } from "../node.ts";
import { type Document, entryOf, readDocuments } from "../package.ts";
import { originalOf, readItem1 } from "./item.ts";
import { metadata } from "./material.ts";

/** A quiz, a bank, or a file of loose items. */
interface Holder {
  node: Node;
  document: Document;
}

export const qti1: Format = {
  name: "QTI 1.2",
  claims: ({ head }) => /^\s*(<[?!][^<]*|<!--[\s\S]*?-->\s*){0,5}<(\w+:)?questestinterop[\s>]/.test(head),
  read(files, reading): Bank {
    const notes: string[] = [];
    const documents = readDocuments(files, ({ path }, { line, message }) =>
      notes.push(`${path} was left out. Line ${line}: ${message}`),
    );
    const holders = withoutCopies(
      documents.flatMap((document) => {
        const nodes = all(document.root, "assessment", "objectbank");
        return (nodes.length > 0 ? nodes : [document.root]).map((node) => ({ node, document }));
      }),
    );
    const held = new Set(holders.flatMap(({ node }) => [node, ...all(node, "item")].map(idOf)));
    for (const { node } of holders) {
      for (const id of new Set(referencesIn(node).filter((id) => !held.has(id)))) {
        notes.push(
          `The quiz "${titleOf(node)}" draws on a bank that is not in this export (${id}). Export the whole course, or that bank, to get its questions.`,
        );
      }
    }
    const entries = onceEach(holders.flatMap((holder) => entriesOf(holder, reading)));
    return { title: holders.length === 1 ? titleOf(holders[0]!.node) : undefined, entries, notes };
  },
};

const titleOf = (node: Node): string =>
  node.attributes.title ?? metadata(child(node, "qtimetadata"), "bank_title") ?? "";

const referencesIn = (quiz: Node): string[] =>
  all(quiz, "sourcebank_ref", "bankentry_item", "itemref").map(
    (node) => node.attributes.sourcebank_ref ?? node.attributes.linkrefid ?? textOf(node),
  );

/** A cartridge holds each quiz twice: for any system, and in full for Canvas. */
function withoutCopies(holders: Holder[]): Holder[] {
  const isFull = ({ document }: Holder): boolean => document.path.includes("non_cc_assessments/");
  const hasContent = ({ node }: Holder): boolean => all(node, "item").length + referencesIn(node).length > 0;
  const full = new Set(
    holders
      .filter(isFull)
      .filter(hasContent)
      .map(({ node }) => idOf(node)),
  );
  return holders.filter((holder) => isFull(holder) || !full.has(idOf(holder.node)));
}

/** Canvas keeps this setting in a file that is not always well-formed XML. */
function shufflesAnswers({ node, document }: Holder, { source }: Reading): boolean {
  const settings = source.get(posix.join(document.path, "../..", idOf(node), "assessment_meta.xml"));
  return settings?.().includes("<shuffle_answers>true") ?? false;
}

type Read = { item: Node; entry: Entry };

function entriesOf(holder: Holder, reading: Reading): Read[] {
  const { path, lineOf } = holder.document;
  const setting = { shuffle: shufflesAnswers(holder, reading), isCanvasBank: holder.node.name === "objectbank" };
  const category = [titleOf(holder.node)].filter(Boolean);
  return all(holder.node, "item").map((item) => {
    const origin = { name: item.attributes.title ?? "", category, file: path, line: lineOf(item) };
    return { item, entry: entryOf(origin, reading, (context) => readItem1(item, setting, context)) };
  });
}

/** Canvas copies a bank's question into each quiz that uses it. Unless it was changed there, the quiz's copy is enough. */
function onceEach(all: Read[]): Entry[] {
  const copies = new Map(all.map(({ item, entry }) => [originalOf(item), entry]));
  const contentOf = ({ name, category, file, line, notes, ...content }: Entry): string =>
    JSON.stringify(content, (field, value) => (field === "shuffle" ? undefined : value));
  return all.map(({ item, entry }) => {
    const copy = copies.get(idOf(item));
    if (!copy || copy === entry || entry.type === "skip" || contentOf(copy) !== contentOf(entry)) return entry;
    const { name, category, file, line } = entry;
    const reason = `It is imported once, with the quiz "${copy.category[0] ?? copy.file}".`;
    return { name, category, file, line, type: "skip", reason, repeated: true };
  });
}
