import { XmlElement, XmlText } from "@rgrove/parse-xml";
import { escapeUTF8 } from "entities";

/** An element without namespace prefixes, in QTI 2's spelling: 3.0's `qti-map-entry` is `mapEntry`. */
export interface Node {
  name: string;
  attributes: Record<string, string | undefined>;
  content: (Node | string)[];
  children: Node[];
  /** Its place in the file, in characters. */
  start: number;
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);
const camel = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function toNode(element: XmlElement): Node {
  const tag = local(element.name);
  const dashed = tag.startsWith("qti-");
  const attributes: Node["attributes"] = {};
  for (const name in element.attributes) {
    if (!name.startsWith("xmlns")) attributes[dashed ? camel(local(name)) : local(name)] = element.attributes[name];
  }
  const content: Node["content"] = [];
  for (const child of element.children) {
    if (child instanceof XmlElement) content.push(toNode(child));
    else if (child instanceof XmlText) content.push(child.text);
  }
  const children = content.filter((part) => typeof part !== "string");
  return { name: dashed ? camel(tag.slice(4)) : tag, attributes, content, children, start: element.start };
}

/** The outermost descendants with one of these names, in the file's order. */
export function all(node: Node | undefined, ...names: string[]): Node[] {
  const found: Node[] = [];
  const visit = (child: Node): void =>
    void (names.includes(child.name) ? found.push(child) : child.children.forEach(visit));
  node?.children.forEach(visit);
  return found;
}

export function descendants(node: Node | undefined, found: Node[] = []): Node[] {
  for (const child of node?.children ?? []) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

export const child = (node: Node | undefined, name: string): Node | undefined =>
  node?.children.find((candidate) => candidate.name === name);

export const rawText = (node: Node | undefined): string =>
  node?.content.map((part) => (typeof part === "string" ? part : rawText(part))).join("") ?? "";

export const textOf = (node: Node | undefined): string => rawText(node).trim();

export const idOf = (node: Node): string => (node.attributes.identifier ?? node.attributes.ident ?? "").trim();

/** What is inside `node`, as HTML. `replace` may give the HTML that stands for an element. */
export function innerHtml(node: Node | undefined, replace?: (node: Node) => string | undefined): string {
  const html = (part: Node | string): string => {
    if (typeof part === "string") return escapeUTF8(part);
    const inside = (): string => innerHtml(part, replace);
    return (
      replace?.(part) ??
      (/^(br|hr|img|col)$/.test(part.name) ? openTag(part) : `${openTag(part)}${inside()}</${part.name}>`)
    );
  };
  return node?.content.map(html).join("") ?? "";
}

export function openTag({ name, attributes }: Pick<Node, "name" | "attributes">): string {
  return `<${name}${Object.entries(attributes)
    .map(([key, value = ""]) => ` ${key}="${escapeUTF8(value)}"`)
    .join("")}>`;
}
