import type { HintView } from "../../../server/api.ts";
import { spokenName } from "../spoken.ts";

export type Control = NonNullable<HintView["ask"]>;
export type Options = NonNullable<Control["options"]>;

export interface InputProps<Value> {
  control: Control;
  label: string;
  closed?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

/** What decides the shape of an answer. */
export interface Shape {
  input?: string;
  options?: { id: string }[];
  gaps?: Shape[];
  rows?: unknown[];
}

/** The gaps, rows or places, each with its options, of a question that has an entry for each in its answer. */
export function partsOf({ input, gaps, rows, options }: Shape): Shape[] | undefined {
  return input === "ordering" ? options?.map(() => ({ options })) : (gaps ?? rows?.map(() => ({ options })));
}

/** For where only text can stand, as in a menu. */
export function plainText(html: string | undefined, words: Parameters<typeof spokenName>[1]): string {
  const { body } = new DOMParser().parseFromString(html ?? "", "text/html");
  for (const image of body.querySelectorAll("img")) image.replaceWith(image.alt);
  return spokenName(body.innerHTML, words) ?? body.textContent ?? "";
}
