import { getOrCreate } from "../../teaching/collections.ts";
import type { Entry, RosterFile } from "./roster-file.ts";
import type { Place, RosterPlan } from "./views.ts";

const KEYS = ["lmsId", "studentId", "login", "email"] as const;
export const DETAILS = ["section", ...KEYS] as const;

/** A column that was filled down with one value must not make every row be compared with every other. */
const MOST_TWINS = 10;

type Person = Omit<Entry, "line">;

const keysOf = (person: Person): string[] =>
  KEYS.flatMap((key) => (person[key] ? `${key} ${comparable(person[key])}` : []));
/** Spreadsheets drop the zeros in front of a number. */
const comparable = (value: string): string => value.toLowerCase().replace(/^0+(?=\d+$)/, "");
const nameOf = ({ name }: Person): string[] => [name.toLowerCase()];

function indexBy<T extends Person>(
  people: T[],
  labels: (person: Person) => string[],
  most = Number.POSITIVE_INFINITY,
): (person: Person) => T[] {
  const index = new Map<string, T[]>();
  for (const person of people) for (const label of labels(person)) getOrCreate(index, label, () => []).push(person);
  return (person) => [...new Set(labels(person).flatMap((label) => index.get(label)?.slice(0, most) ?? []))];
}

/** Two people who differ in one of these are not the same, whatever their names. */
const differ = (a: Person, b: Person, keys: readonly (typeof KEYS)[number][]): boolean =>
  keys.some((key) => a[key] && b[key] && comparable(a[key]) !== comparable(b[key]));

/** Rows are matched by an id or email, and else by name. What is in doubt is a problem, and changes nothing. */
export function planRoster({ columns, entries, problems }: RosterFile, places: Place[]): RosterPlan {
  const placesByKey = indexBy(places, keysOf);
  const entriesByKey = indexBy(entries, keysOf, MOST_TWINS);
  const entriesByName = indexBy(entries, nameOf, MOST_TWINS);
  const unclaimedByName = indexBy(
    places.filter((place) => entriesByKey(place).length === 0),
    nameOf,
  );
  const plan: RosterPlan = { columns, rows: [], problems: [...problems], absent: [] };
  const claimedAt = new Map<string, number>();

  const doubtAbout = (entry: Entry, matches: Place[]): string | undefined => {
    const [match] = matches;
    const twin = (keysOf(entry).length > 0 ? entriesByKey(entry) : entriesByName(entry)).find(
      (other) =>
        other !== entry && (other.line < entry.line || (keysOf(entry).length === 0 && keysOf(other).length > 0)),
    );
    const earlier = twin?.line ?? (match && claimedAt.get(match.id));
    if (earlier) return `This looks like the same learner as line ${earlier}. If not, give each their own email or id.`;
    if (matches.length > 1)
      return `This fits ${matches.length} learners of the class (${matches
        .slice(0, 3)
        .map(({ name }) => name)
        .join(", ")}). Merge them, or correct the row.`;
    if (match && differ(entry, match, ["lmsId", "studentId"]) && entry.name !== match.name) {
      return `This shares an email or id with ${match.name}, but has another name and id. Correct the row.`;
    }
    return undefined;
  };

  for (const entry of entries) {
    const byKey = placesByKey(entry);
    const matches = byKey.length > 0 ? byKey : unclaimedByName(entry).filter((place) => !differ(entry, place, KEYS));
    const message = doubtAbout(entry, matches);
    if (message) plan.problems.push({ line: entry.line, message });
    else plan.rows.push(rowFor(entry, matches[0]));
    for (const { id } of matches) getOrCreate(claimedAt, id, () => entry.line);
  }
  plan.problems.sort((a, b) => a.line - b.line);
  plan.absent = places.filter(({ id }) => !claimedAt.has(id)).map(({ id, name }) => ({ id, name }));
  return plan;
}

/** An empty cell changes nothing. */
function rowFor(entry: Entry, place: Place | undefined): RosterPlan["rows"][number] {
  if (!place) return { ...entry, action: "add", changes: [] };
  const changes = (["name", ...DETAILS] as const).flatMap((field) => {
    const [from, to] = [place[field], entry[field]];
    const lostZeros = field !== "section" && from?.replace(/^0+/, "") === to;
    return to === null || to === from || lostZeros ? [] : { field, from, to };
  });
  return { ...entry, action: changes.length > 0 ? "update" : "keep", learner: place.id, changes };
}
