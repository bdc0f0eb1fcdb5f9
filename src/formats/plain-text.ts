/** Markdown that shows these characters as they are, inside a line. */
export function escapeText(text: string): string {
  // A link is broken at its closing bracket, as a backslash before an opening one could start a formula.
  return text.replace(/[\\`*_$]|~(?=~)|<(?=[a-z!/])|&(?=#?\w+;)|\](?=[(:])/gi, "\\$&");
}

/** Keeps a line from being read as a heading, a quotation, a list or a rule. */
export function escapeLineStart(line: string): string {
  return line.replace(/^(\d+)([.)])(?= |$)/, "$1\\$2").replace(/^(?:[>#]|[-+](?= |$)|-(?=[- ]+$))/, "\\$&");
}
