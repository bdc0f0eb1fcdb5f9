import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import type { AttributeWord, MarkerWord, Words } from "./words.ts";

const LANGUAGES = new Map(Object.entries({ en, de, es, fr }));

/** What the words of a course's language, and the English ones, mean. Look words up folded. */
export interface Vocabulary {
  language: string;
  own: Words;
  headings: Map<string, string>;
  markers: Map<string, MarkerWord>;
  attributes: Map<string, AttributeWord>;
  values: Map<string, string>;
}

/** Case, accents and spacing make no difference to a word of the format. */
export const fold = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();

function meanings<Meaning extends string>(...tables: Record<Meaning, string[]>[]): Map<string, Meaning> {
  const entries = tables.flatMap((table) => Object.entries(table) as [Meaning, string[]][]);
  return new Map(entries.flatMap(([meaning, words]) => words.map((word) => [fold(word), meaning] as const)));
}

export function vocabularyOf(language = "en"): Vocabulary {
  const own = LANGUAGES.get(language.split("-")[0]!.toLowerCase()) ?? en;
  return {
    language,
    own,
    headings: meanings(en.headings, own.headings),
    markers: meanings(en.markers, own.markers),
    attributes: meanings(en.attributes, own.attributes),
    values: meanings(en.values, own.values),
  };
}

export const vocabularies: Vocabulary[] = [...LANGUAGES.keys()].map(vocabularyOf);
