import { slug } from "../../course/names.ts";

/** Letters of any script, digits and hyphens, cut at a word so that paths stay within 255 bytes. */
export function shortName(text: string, otherwise: string): string {
  const letters = [...slug(text.slice(0, 400))];
  const name =
    letters.length > 48
      ? letters
          .slice(0, 49)
          .join("")
          .replace(/-[^-]*$/, "")
      : letters.join("");
  return name || otherwise;
}

/** Gives each name once, by numbering its repeats. */
export function createNames(reserved: Iterable<string> = []): (name: string) => string {
  const taken = new Set(reserved);
  const counts = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    while (taken.has(name)) {
      counts.set(wanted, (counts.get(wanted) ?? 1) + 1);
      name = `${wanted}-${counts.get(wanted)}`;
    }
    taken.add(name);
    return name;
  };
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Markdown's words, without figures, TeX commands or marks. */
export const wordsOf = (markdown: string): string =>
  oneLine(markdown.replace(/!\[[^\]]{0,2000}\]\([^)]{0,2000}\)|\\[a-z]+|[\\*`$|]|-{3,}/gi, " "));
