import { getOrCreate } from "../collections.ts";
import type { Term } from "./weights.ts";

/** Saves naming the same weights again at each step. */
export interface TermCache {
  /** The case comes first, as there are few of those and many pieces of content. */
  byCase: Map<string, Map<object, Term[]>>;
  /** Estimates that share a weight share its term. */
  byName: Map<string, Term>;
  /** By topic, and then by the topic that it may gain from. */
  transfers: Map<object, Map<string, Term>>;
}

export const createTermCache = (): TermCache => ({ byCase: new Map(), byName: new Map(), transfers: new Map() });

const newMap = (): Map<object, Term[]> => new Map();

/** The terms of an estimate about a piece of content, in one kind of case. */
export function termsFor(cache: TermCache, content: object, which: string, name: () => Term[]): Term[] {
  const ofCase = getOrCreate(cache.byCase, which, newMap);
  let terms = ofCase.get(content);
  if (!terms) {
    terms = name().map((term) => getOrCreate(cache.byName, term.name, () => term));
    ofCase.set(content, terms);
  }
  return terms;
}
