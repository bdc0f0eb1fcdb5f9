import { mediaPath } from "../../../course/media.ts";
import type { Bank, Entry, Format, Reading } from "../../bank.ts";
import { paragraphs } from "../../feedback.ts";
import { type ItemContext, refuse } from "../item.ts";
import { all, child, innerHtml, type Node } from "../node.ts";
import { contextFor, type Document, entryOf, readDocuments } from "../package.ts";
import { isForLearners } from "./body.ts";
import { readItem2 } from "./item.ts";

const ROOT = /^\s*(<[?!][^<]*|<!--[\s\S]*?-->\s*){0,5}<(\w+:|qti-)?assessment-?(item|test|stimulus|section)[\s>]/i;

/** Where a test puts an item, and the instructions that it shows above it. */
interface Place {
  category: string[];
  rubrics: { node: Node; path: string }[];
}

export const qti2: Format = {
  name: "QTI 2 and 3",
  claims: ({ head }) => ROOT.test(head),
  read(files, reading): Bank {
    const broken: Entry[] = [];
    const notes: string[] = [];
    const read = readDocuments(files, ({ path, head }, { line, message }) => {
      if (ROOT.exec(head)?.[3]?.toLowerCase() !== "item") notes.push(`${path} was left out. Line ${line}: ${message}`);
      else broken.push({ name: "", category: [], file: path, line, type: "skip", reason: message });
    });
    const documents = new Map(read.map((document) => [document.path, document]));
    const tests = read.filter(({ root }) => root.name === "assessmentTest");
    const places = new Map(
      tests.flatMap(({ root, path }) => placesIn(root, path, { category: [], rubrics: [] }, documents)),
    );
    for (const path of places.keys())
      if (!reading.source.has(path)) notes.push(`A test refers to ${path}, which is not in the source.`);
    const items = [...new Set([...places.keys(), ...documents.keys()])]
      .flatMap((path) => documents.get(path) ?? [])
      .filter(({ root }) => root.name === "assessmentItem");
    const entries = items.map((item) => {
      const { category = [], rubrics = [] } = places.get(item.path) ?? {};
      const origin = {
        name: item.root.attributes.title ?? "",
        category,
        file: item.path,
        line: item.lineOf(item.root),
      };
      return entryOf(origin, reading, (context) =>
        readItem2(item.root, sharedText(item, rubrics, documents, reading, context), context),
      );
    });
    return {
      title: tests.length === 1 ? tests[0]!.root.attributes.title : undefined,
      entries: [...entries, ...broken],
      notes,
    };
  },
};

/** `unread` loses each section's file as it is followed, so that sections which refer to each other end. */
function placesIn(parent: Node, path: string, outer: Place, unread: Map<string, Document>): [string, Place][] {
  const { title, visible } = parent.attributes;
  const isTitled = parent.name === "assessmentSection" && title && visible !== "false";
  const rubrics = parent.children
    .filter((node) => node.name === "rubricBlock" && isForLearners(node))
    .map((node) => ({ node, path }));
  const place = {
    category: isTitled ? [...outer.category, title] : outer.category,
    rubrics: parent.name === "assessmentSection" ? [...outer.rubrics, ...rubrics] : [],
  };
  return parent.children.flatMap((node): [string, Place][] => {
    const target = mediaPath(path, node.attributes.href ?? "");
    if (node.name === "assessmentItemRef") return [[target, place]];
    const section = node.name === "assessmentSectionRef" && unread.get(target)?.root;
    if (section && section.name === "assessmentSection" && unread.delete(target))
      return placesIn(section, target, place, unread);
    return node.name === "testPart" || node.name === "assessmentSection" ? placesIn(node, path, place, unread) : [];
  });
}

/** Questions are asked one at a time, so each gets its own copy of a passage that it shares. */
function sharedText(
  { root, path }: Document,
  rubrics: Place["rubrics"],
  documents: Map<string, Document>,
  reading: Reading,
  { note }: ItemContext,
): string {
  const stimuli = all(root, "assessmentStimulusRef").map(({ attributes: { href = "" } }) => {
    const stimulus = documents.get(mediaPath(path, href)) ?? refuse(`Its passage ${href} is not in the source.`);
    return { node: child(stimulus.root, "stimulusBody"), path: stimulus.path };
  });
  const withoutHidden = (node: Node): string | undefined =>
    node.name === "rubricBlock" && !isForLearners(node) ? "" : undefined;
  return paragraphs(
    [...rubrics, ...stimuli].map(({ node, path }) =>
      contextFor(path, reading, note).markdown(innerHtml(node, withoutHidden)),
    ),
  );
}
