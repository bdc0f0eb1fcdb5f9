import { FileError } from "../../files/file-error.ts";
import { countBreaks } from "../../files/text.ts";
import { elementsIn, readXml, select, tagOf, type XmlElement } from "../../files/xml.ts";
import { quote } from "../problems.ts";
import type { NetworkDraft, TableDraft } from "./assemble.ts";

type Placed = { element: XmlElement; line: number };

/** XMLBIF, or GeNIe's XDSL. */
export function readXmlNetwork(text: string): NetworkDraft {
  const root = readXml(text);
  if (tagOf(root) === "bif") return readXmlBif(withLines(select(root, "network"), text));
  if (tagOf(root) === "smile") return readXdsl(withLines(select(root, "nodes"), text), root);
  throw new FileError(1, `This XML holds ${quote(root.name)}, not a network. Export it as XMLBIF or XDSL.`);
}

function withLines(parents: XmlElement[], text: string): Placed[] {
  let [line, offset] = [1, 0];
  return parents.flatMap(elementsIn).map((element) => {
    line += countBreaks(text.slice(offset, element.start));
    offset = element.start;
    return { element, line };
  });
}

const textsOf = (element: XmlElement, tag: string): string[] =>
  select(element, tag).map(({ text }) => text.trim().normalize());

const wordsOf = (element: XmlElement, tag: string): string[] => textsOf(element, tag).join(" ").match(/\S+/g) ?? [];

const unsupported = (name: string, kind: string, line: number): FileError =>
  new FileError(
    line,
    `${quote(name)} is a ${quote(kind)} node. Make it a chance node with a full table, or remove it.`,
  );

function readXmlBif(parts: Placed[]): NetworkDraft {
  const draft: NetworkDraft = { nodes: [], tables: [] };
  for (const { element, line } of parts) {
    if (tagOf(element) === "variable") {
      const name = textsOf(element, "name")[0] ?? "";
      const kind = element.attributes.TYPE ?? "nature";
      if (/^(decision|utility)$/i.test(kind)) throw unsupported(name, kind, line);
      draft.nodes.push({ name, line, states: textsOf(element, "outcome") });
    } else if (tagOf(element) === "definition") {
      const name = textsOf(element, "for")[0] ?? "";
      draft.tables.push({ name, line, parents: textsOf(element, "given"), entries: () => wordsOf(element, "table") });
    }
  }
  return draft;
}

function readXdsl(parts: Placed[], root: XmlElement): NetworkDraft {
  const labels = new Map(
    select(root, "extensions", "genie", "node").map((node) => [node.attributes.id, textsOf(node, "name")[0]]),
  );
  const draft: NetworkDraft = { nodes: [], tables: [] };
  for (const { element, line } of parts) {
    const [name, kind] = [element.attributes.id?.normalize() ?? "", tagOf(element)];
    if (kind !== "cpt" && kind !== "deterministic") throw unsupported(name, kind, line);
    const states = select(element, "state").map(({ attributes }) => attributes.id?.normalize() ?? "");
    const entries: TableDraft["entries"] = () =>
      kind === "cpt"
        ? wordsOf(element, "probabilities")
        : wordsOf(element, "resultingstates").flatMap((result) =>
            states.map((state) => (state === result ? "1" : "0")),
          );
    draft.nodes.push({ name, line, states, label: labels.get(name) });
    draft.tables.push({ name, line, parents: wordsOf(element, "parents"), entries });
  }
  return draft;
}
