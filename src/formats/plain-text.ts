/** Markdown that shows these characters as they are, inside a line. */
export function escapeText(text: string): string {
  return (
    text
      .replace(/[\\`*_$]|~(?=~)|<(?=[a-z!/])|&(?=#?\w+;)/gi, "\\$&")
      // A backslash before a bracket would open a formula, so links are broken with an entity.
      .replace(/\](?=[(:])/g, "&#93;")
  );
}

/** Keeps a line from being read as a heading, a quotation, a list or a rule. */
export function escapeLineStart(line: string): string {
  return line
    .replace(/^(\d+)\.(?= |$)/, "$1\\.")
    .replace(/^(\d+)\)(?= |$)/, "$1&#41;")
    .replace(/^(?:>|(?:#+|[-+])(?= |$)|-(?=[- ]+$))/, "\\$&");
}
