import type { NetworkDraft } from "./assemble.ts";
import { Tokens } from "./tokens.ts";

const TOKEN = /[\s,]+|%.*|("(?:[^"\\]|\\.){0,20000}"|[{}();|=]|[^\s,{}();|=%]+)/g;

/** Hugin's NET language, for discrete chance nodes. */
export function readHugin(text: string): NetworkDraft {
  const tokens = new Tokens(text, TOKEN);
  const draft: NetworkDraft = { nodes: [], tables: [] };
  while (tokens.next !== undefined) {
    const { line } = tokens;
    tokens.accept("discrete");
    if (tokens.accept("net")) readAttributes(tokens);
    else if (tokens.accept("node")) {
      const name = tokens.name();
      const attributes = readAttributes(tokens);
      draft.nodes.push({ name, line, label: attributes.get("label")?.[0], states: attributes.get("states") ?? [] });
    } else if (tokens.accept("potential")) {
      tokens.expect("(");
      const [name = "", ...parents] = tokens.names(")", "|");
      const data = readAttributes(tokens).get("data") ?? [];
      draft.tables.push({ name, parents, line, entries: () => data });
    } else throw tokens.unexpected('"net", "node" or "potential" (only discrete chance nodes are read)');
  }
  return draft;
}

/** Nested lists come out flat. */
function readAttributes(tokens: Tokens): Map<string, string[]> {
  const attributes = new Map<string, string[]>();
  tokens.expect("{");
  while (!tokens.accept("}")) {
    const name = tokens.name('an attribute or "}"');
    tokens.expect("=");
    attributes.set(name.toLowerCase(), tokens.names(";", "(", ")"));
  }
  return attributes;
}
