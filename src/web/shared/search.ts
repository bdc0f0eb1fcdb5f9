const folded = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Does the text hold every word that was typed, whatever its case and accents? */
export function matches(text: string, typed: string): boolean {
  const haystack = folded(text);
  return folded(typed)
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}
