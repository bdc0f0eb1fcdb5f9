import { select } from "../../files/xml.ts";
import type { BankFile, Entry, Format, Media } from "../bank.ts";
import { readLooseXml } from "../loose-xml.ts";
import { textAt } from "./elements.ts";
import { toEntry } from "./entry.ts";
import { categoryPath } from "./model.ts";
import { readQuestion } from "./question.ts";

function entriesOf(file: BankFile, media: Media): Entry[] {
  const entries: Entry[] = [];
  let category: string[] = [];
  const { root, lineOf } = readLooseXml(file.text());
  for (const question of select(root, "question")) {
    const type = question.attributes.type?.trim().toLowerCase() ?? "";
    if (type === "category") category = categoryPath(textAt(question, "category"));
    else {
      const origin = { name: textAt(question, "name"), category, file: file.path, line: lineOf(question) };
      entries.push(toEntry(origin, () => readQuestion(question, type), media));
    }
  }
  return entries;
}

export const moodleXml: Format = {
  name: "Moodle XML",
  claims: ({ head }) => /^\s*</.test(head) && /<quiz[\s>]/i.test(head) && /<question\s+type\s*=/i.test(head),
  read: (files, { media }) => ({ entries: files.flatMap((file) => entriesOf(file, media)), notes: [] }),
};
