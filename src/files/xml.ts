import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { FileError } from "./file-error.ts";
import { countBreaks } from "./text.ts";

export type { XmlElement };

/** Readers walk the tree by recursion. */
const DEEPEST = 200;
const TOO_DEEP = `This XML is nested too deeply: the limit is ${DEEPEST} levels. Export the file again.`;

/** The root element. A DTD is never read, so an entity other than XML's own is an error. */
export function readXml(text: string): XmlElement {
  const root = parse(text);
  const deep = findTooDeep(root, 1);
  if (deep) throw new FileError(1 + countBreaks(text.slice(0, deep.start)), TOO_DEEP);
  return root;
}

function findTooDeep(element: XmlElement, depth: number): XmlElement | undefined {
  if (depth > DEEPEST) return element;
  for (const child of element.children) {
    const deep = child instanceof XmlElement && findTooDeep(child, depth + 1);
    if (deep) return deep;
  }
  return undefined;
}

function parse(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof RangeError) throw new FileError(1, TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(" (line ")[0]!.slice(0, 200);
    throw new FileError(error.line, `This XML cannot be read (${cause}). Mend it, or export the file again.`);
  }
}

/** In lower case, and without a namespace's prefix. */
export const tagOf = ({ name }: XmlElement): string => name.slice(name.indexOf(":") + 1).toLowerCase();

export const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child) => child instanceof XmlElement);

/** The elements at the end of a path of tags. */
export const select = (parent: XmlElement, ...path: string[]): XmlElement[] =>
  path.reduce((found, tag) => found.flatMap(elementsIn).filter((child) => tagOf(child) === tag), [parent]);
