// The patterns that the reader, the checker and the renderer must agree on.

export const CODE_SPAN = /(?<!`)(?<ticks>`{1,9})(?!`)[\s\S]+?(?<!`)\k<ticks>(?!`)/;

/** A lone `$` opens only before a non-space, and closes only after one and not before a digit, so prices stay text. */
export const FORMULA = new RegExp(
  [
    /\$\$(?<display>(?:\\[\s\S]|\$(?!\$)|[^$\\]){1,5000})\$\$/,
    /\\\[(?<=^[ \t]*..)(?<brackets>(?:\\[^[\]]|[^\\]){1,5000})\\\](?=[ \t]*$)/,
    /\$(?!\s)(?<dollars>(?:\\[\s\S]|[^$`\\]){1,5000})(?<!\s)\$(?!\d)/,
    /\\\((?<parentheses>(?:\\[^()]|[^\\]){1,5000})\\\)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "m",
);

export interface Formula {
  tex: string;
  displayMode: boolean;
}

/** The formula in a match of a pattern that includes FORMULA. */
export function formulaIn(match: RegExpExecArray): Formula | undefined {
  const { display, brackets, dollars, parentheses } = match.groups!;
  const tex = display ?? brackets ?? dollars ?? parentheses;
  return tex === undefined ? undefined : { tex, displayMode: (display ?? brackets) !== undefined };
}

/** Untrusted TeX may not link, load or style anything, nor cover the page. */
export const KATEX_OPTIONS = { trust: false, strict: "ignore", maxSize: 20 } as const;
