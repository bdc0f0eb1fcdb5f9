export const VERBATIM = /\uE000([\uE100-\uE1FF]*)\uE001/g;

/**
 * Put this into HTML or text where a gap or a variable stands, and `markdown` comes out untouched in its place,
 * in formulas, code and tables too. It holds only private-use characters, so it needs no escaping.
 */
export const verbatim = (markdown: string): string =>
  `\uE000${Array.from(Buffer.from(markdown), (byte) => String.fromCharCode(0xe100 + byte)).join("")}\uE001`;

export const restore = (text: string): string =>
  text.replace(VERBATIM, (_, held: string) =>
    Buffer.from(Array.from(held, (char) => char.charCodeAt(0) - 0xe100)).toString(),
  );
