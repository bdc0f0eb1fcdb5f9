import { hash } from "node:crypto";

export const slug = (title: string): string =>
  title
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}\p{M}]+/gu)
    ?.join("-") ?? "";

/** `02-keys` gives `keys`; `3d-shapes` and `02` stay as they are. */
export const withoutNumber = (name: string): string => name.replace(/^\d+(?:\.\d+)*[-_. ]+(?=[^-_. ])/, "");

/** Whether a name is of the sort that only says where its task stands, such as `check-2`. */
export const isOrdinal = (name: string, kind: string): boolean =>
  /^(.+)-\d+(-[\da-f]{8})?$/.exec(name)?.[1] === slug(kind);

export const titleFromName = (name: string): string =>
  name.replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());

export const sha256Hex = (data: string | Uint8Array): string => hash("sha256", data);

export const shortHash = (text: string): string => sha256Hex(text).slice(0, 8);

export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The author's order: `2-a` before `10-b`, with each folder's files kept together. */
export function comparePaths(first: string, second: string): number {
  const [left, right] = [first.split("/"), second.split("/")];
  const at = left.findIndex((part, index) => part !== right[index]);
  if (at < 0) return left.length - right.length;
  const [a, b] = [left[at]!, right[at] ?? ""];
  // Without the extension, so that `keys.md` comes before `keys-2.md`.
  return naturalOrder(a.replace(/\.md$/i, ""), b.replace(/\.md$/i, "")) || (a < b ? -1 : 1);
}

/** The known name that `word` looks like a slip for. */
export function closest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(3, Math.ceil(word.length / 3));
  for (const name of known) {
    if (Math.abs(name.length - word.length) > limit || name.length > 100) continue;
    const distance = editDistance(word.toLowerCase(), name.toLowerCase());
    if (distance <= limit) [best, limit] = [name, distance - 1];
  }
  return best;
}

/** A sentence that offers the closest name, or else the given advice. */
export function didYouMean(word: string, known: Iterable<string>, otherwise: string): string {
  const name = closest(word, known);
  return name === undefined ? otherwise : `Did you mean "${name}"?`;
}

export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + +(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}
