import { decodeHTMLStrict, escapeUTF8 } from "entities";
import { FileError } from "../../files/file-error.ts";
import { countBreaks } from "../../files/text.ts";
import { elementsIn, readXml, select, type XmlElement } from "../../files/xml.ts";
import type { BankFile, Entry, Format, Media } from "../bank.ts";
import { textAt } from "./elements.ts";
import { toEntry } from "./entry.ts";
import { categoryPath } from "./model.ts";
import { readQuestion } from "./question.ts";

const DEEPEST = 100;

/** Generators and people leave HTML's entities, bare ampersands and control characters in their XML. */
function mend(xml: string): string {
  return xml
    .replace(/<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|&(?!#\w+;)(?:\w+;)?/g, (found) => {
      if (found.startsWith("<")) return found;
      const decoded = decodeHTMLStrict(found);
      // A name that HTML lacks is left for the parser to refuse.
      return decoded === found && found !== "&" ? found : escapeUTF8(decoded).replaceAll("\n", "&#10;");
    })
    .replace(/[^\P{Cc}\t\n\x7f-\x9f]/gu, "");
}

function refuseDeepNesting(root: XmlElement): void {
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST) throw new FileError(1, `This XML is nested more than ${DEEPEST} deep. Export the file again.`);
    level = level.flatMap(elementsIn);
  }
}

function entriesOf(file: BankFile, media: Media): Entry[] {
  // A declaration is only allowed at the very start, and people leave blank lines above it.
  const xml = mend(file.text().replace(/<\?xml[^>\n]*\?>/i, ""));
  const entries: Entry[] = [];
  let category: string[] = [];
  let [line, offset] = [1, 0];
  const quiz = readXml(xml);
  refuseDeepNesting(quiz);
  for (const question of select(quiz, "question")) {
    line += countBreaks(xml.slice(offset, question.start));
    offset = question.start;
    const type = question.attributes.type?.trim().toLowerCase() ?? "";
    if (type === "category") category = categoryPath(textAt(question, "category"));
    else {
      const origin = { name: textAt(question, "name"), category, file: file.path, line };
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
