import { Temporal } from "temporal-polyfill";
import { TutorError } from "../../error.ts";
import type { Moment } from "./views.ts";

/**
 * The instant of a time on the class's clocks. A change of clocks is settled in the learner's favour: of a time that
 * happens twice, an opening takes the first and a due date the second. One that is skipped moves on by the gap.
 */
export function momentOf(local: string, timeZone: string, role: "opens" | "due"): Moment {
  const time = Temporal.PlainDateTime.from(local);
  const zoned = time.toZonedDateTime(timeZone, { disambiguation: role === "due" ? "later" : "compatible" });
  const moment = { local, at: zoned.epochMilliseconds };
  if (!zoned.toPlainDateTime().equals(time)) return { ...moment, clockChange: "skipped" };
  const other = time.toZonedDateTime(timeZone, { disambiguation: role === "due" ? "earlier" : "later" });
  return other.equals(zoned) ? moment : { ...moment, clockChange: "repeated" };
}

/** The same time of day, whatever the clocks do in between. */
export const daysLater = (local: string, days: number): string =>
  Temporal.PlainDateTime.from(local).add({ days }).toString({ smallestUnit: "minute" });

/** Its name as it is properly spelled. */
export function checkTimeZone(name: string): string {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
  } catch {
    throw new TutorError("invalid", `"${name}" is not a time zone. Give a name such as Europe/Berlin.`);
  }
}
