import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// The page's own colours, so that the editor is light or dark with it.
const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--accent)", fontWeight: "700" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.link, tags.url, tags.propertyName], color: "var(--accent)" },
  { tag: [tags.monospace, tags.string], color: "var(--warm)" },
  { tag: [tags.comment, tags.meta, tags.quote], color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.875rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters, .cm-panels": { background: "var(--sunken)", color: "var(--muted)", borderColor: "var(--line)" },
  ".cm-activeLineGutter": { background: "var(--accent-soft)", color: "var(--text)" },
  ".cm-tooltip, .cm-button, .cm-textfield": { background: "var(--surface)", color: "var(--text)" },
  ".cm-tooltip-lint": { maxWidth: "30rem" },
});

function language(path: string): Extension {
  if (/\.md$/i.test(path)) return yamlFrontmatter({ content: markdown({ base: markdownLanguage }) });
  return /\.ya?ml$/i.test(path) ? yaml() : [];
}

/** Tab is left unbound, so that it leaves the editor as it leaves any other field. */
export const extensionsFor = (path: string): Extension => [
  lineNumbers(),
  lintGutter(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": `Text of ${path}`, tabindex: "0" }),
  syntaxHighlighting(colours),
  theme,
  language(path),
];
