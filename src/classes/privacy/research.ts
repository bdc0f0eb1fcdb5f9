import { setImmediate } from "node:timers/promises";
import type { Course } from "../../course/course.ts";
import type { Key } from "../../grading/key.ts";
import { simpleKeysIn } from "../../grading/types/gaps.ts";
import { rightSides } from "../../grading/types/matching.ts";
import { type ClassEvent, type LogEntry, readPages } from "../../store/log.ts";
import type { Db } from "../../store/tables.ts";
import { versionJson } from "../../store/versions.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { DAY_MS } from "../../time.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { EVENTS_PER_SLICE } from "../class-state.ts";
import type { ClassRecord } from "../classes.ts";
import { questionsOf } from "../editing/rekey.ts";
import { newId } from "../identifiers.ts";
import { audit } from "../people/audit.ts";
import type { School } from "../school.ts";

/** What a researcher gets of each kind of event. A kind or a field that is not named here is left out. */
const SHARED: { [Event in ClassEvent as Event["type"]]?: (keyof Event)[] } = {
  published: ["version"],
  joined: [],
  "split-started": ["policies", "days", "common"],
  allotted: ["half"],
  "split-ended": ["kept"],
  issued: ["version", "move", "progress"],
  responded: ["response", "verdict"],
  completed: ["topic", "as"],
  unskipped: ["topic"],
  remarked: ["event", "how", "question", "verdict"],
  recredited: ["event", "topic", "as"],
  reset: ["topic"],
  merged: [],
  "handed-in": ["topic", "marks", "score", "timedOut"],
};

/** At any depth, these hold what a learner typed, or else the ids of the options that they chose. */
const ANSWERS = new Set(["answer", "hintAnswer", "given"]);
const TELLING = new Set(["deadline", "opensAt", "locale"]);

/** A list may hold typed text too, as the answer to gaps does, so only the course's own option ids stay. */
const withoutPersonal =
  (optionIds: Set<string>) =>
  (key: string, value: unknown): unknown => {
    if (TELLING.has(key)) return undefined;
    if (!ANSWERS.has(key)) return value;
    if (Array.isArray(value)) return value.map((part) => (optionIds.has(part) ? part : null));
    return typeof value === "string" ? null : value;
  };

/** Matching and ordering name an option by its text. */
function optionIdsOf(key: Key): string[] {
  if (key.type === "choice") return key.options.map(({ id }) => id);
  if (key.type === "matching") return rightSides(key);
  return key.type === "ordering" ? key.items : [];
}

function optionIdsIn(course: Course): string[] {
  const keys = questionsOf(course).flatMap(({ key, hints }) => [key, ...hints.flatMap((hint) => hint.key ?? [])]);
  return keys.flatMap(simpleKeysIn).flatMap(optionIdsOf);
}

export async function exportResearch({ store }: School, staff: Staff): Promise<AsyncGenerator<string>> {
  checkTeaches(staff);
  await store.transact((trx) => audit(trx, staff, { action: "exported research data" }));
  return researchLines(store.db, staff.class);
}

/** The class's log as JSON Lines, a few at a time. The pseudonyms are drawn for this export alone, and are kept nowhere. */
export async function* researchLines(db: Db, { id, createdAt, simulated }: ClassRecord): AsyncGenerator<string> {
  const pseudonyms = new Map<string, string>();
  const pseudonymOf = (learner: string): string => getOrCreate(pseudonyms, learner, newId);
  const shownAt = new Map<string, number>();
  const optionIds = new Set<string>();
  function lineOf({ number, event }: LogEntry): string {
    const fields: string[] | undefined = SHARED[event.type];
    if (!fields) return "";
    if (event.type === "issued") shownAt.set(event.learner, event.at);
    const line = {
      number,
      type: event.type,
      ...(simulated && { simulated }),
      day: Math.floor((event.at - createdAt) / DAY_MS),
      ...("learner" in event && { learner: pseudonymOf(event.learner) }),
      ...(event.type === "merged" && { duplicate: pseudonymOf(event.duplicate) }),
      // A step's id begins with its learner's.
      ...("step" in event && { step: event.step.replace(/^[^-]+/, pseudonymOf) }),
      ...(event.type === "responded" && { seconds: secondsTaken(event.at - shownAt.get(event.learner)!) }),
      ...Object.fromEntries(Object.entries(event).filter(([field]) => fields.includes(field))),
    };
    return `${JSON.stringify(line, withoutPersonal(optionIds))}\n`;
  }
  for await (const page of readPages(db, id, 0, EVENTS_PER_SLICE)) {
    for (const { event } of page) {
      if (event.type !== "published") continue;
      for (const option of optionIdsIn(JSON.parse(await versionJson(db, event.version)))) optionIds.add(option);
      await setImmediate();
    }
    yield page.map(lineOf).join("");
    // A reader that keeps up would never let learners in.
    await setImmediate();
  }
}

const MOST_SECONDS = 600;

/** Capped, as the breaks between sittings would add up to clock times. */
const secondsTaken = (ms: number): number => Math.min(MOST_SECONDS, Math.round(ms / 1000));
