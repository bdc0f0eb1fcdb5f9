import { Overloaded } from "../overload.ts";
import { DatabaseUnavailable } from "../store/database.ts";

const BUSY = "The server is busy. Try again in a moment.";

/** Why a request may get a 503. `busy` promises that nothing was done. */
export const OUTAGES = {
  requests: { error: "busy", seconds: 1, message: BUSY },
  passwords: { error: "busy", seconds: 2, message: BUSY },
  uploads: { error: "busy", seconds: 5, message: "The server is busy with other uploads. Try again in a moment." },
  stopping: { error: "busy", seconds: 2, message: "The server is stopping. Try again in a moment." },
  threads: { error: "unavailable", seconds: 2, message: BUSY },
  database: { error: "unavailable", seconds: 2, message: "The server cannot reach its database just now. Try again." },
  disk: {
    error: "unavailable",
    seconds: 5,
    message: "The server cannot save, as its disk is full or failing. Tell its administrator, and try again.",
  },
} as const;

export type Outage = keyof typeof OUTAGES;

export function outageOf(error: Error & { code?: unknown }): Outage | undefined {
  if (error instanceof Overloaded) return error.reason;
  const code = String(error.code);
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT)/.test(code)) return "disk";
  if (error instanceof DatabaseUnavailable) return /disk|no space/i.test(error.message) ? "disk" : "database";
  if (/^SQLITE_(BUSY|READONLY|CANTOPEN)/.test(code)) return "database";
  // Piscina's error has no class and no code.
  return error.message === "Task queue is at limit" ? "threads" : undefined;
}
