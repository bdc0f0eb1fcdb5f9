import { setImmediate } from "node:timers/promises";
import { type ClassEvent, type LogEntry, readPages } from "../../store/log.ts";
import type { Db } from "../../store/tables.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import { DAY_MS } from "../../time.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { EVENTS_PER_SLICE } from "../class-state.ts";
import type { ClassRecord } from "../classes.ts";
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

function withoutPersonal(key: string, value: unknown): unknown {
  if (TELLING.has(key)) return undefined;
  return ANSWERS.has(key) && typeof value === "string" ? null : value;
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
    return `${JSON.stringify(line, withoutPersonal)}\n`;
  }
  for await (const page of readPages(db, id, 0, EVENTS_PER_SLICE)) {
    yield page.map(lineOf).join("");
    // A reader that keeps up would never let learners in.
    await setImmediate();
  }
}

const MOST_SECONDS = 600;

/** Capped, as the breaks between sittings would add up to clock times. */
const secondsTaken = (ms: number): number => Math.min(MOST_SECONDS, Math.round(ms / 1000));
