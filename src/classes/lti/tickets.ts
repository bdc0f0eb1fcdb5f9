import { TutorError } from "../../error.ts";
import { sha256 } from "../../store/files.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { startSession } from "../accounts.ts";
import { newSecret } from "../identifiers.ts";
import type { StaffSession } from "../teachers.ts";
import type { Landing, Preview } from "./launch.ts";
import { AGAIN } from "./logins.ts";
import type { Platform } from "./platforms.ts";
import { lookupStart } from "./staff.ts";
import type { Arrival } from "./visit.ts";

const TICKET_MS = 5 * 60_000;
/** The LMS is asked again each day who belongs in a class. */
export const LMS_SESSION_MS = 12 * 60 * 60_000;

/** A secret that carries a launch into the web app, so that no session's token is ever in an address. */
export function issueTicket(
  store: Store,
  holder: Pick<Landing, "accountId"> | Preview,
  endsAt = Date.now() + LMS_SESSION_MS,
): Promise<string> {
  const ticket = newSecret();
  const what = "preview" in holder ? { course_id: holder.preview } : { account_id: holder.accountId };
  return store.transact(async (trx) => {
    await trx.deleteFrom("lti_tickets").where("expires_at", "<=", Date.now()).execute();
    await trx
      .insertInto("lti_tickets")
      .values({ token_hash: sha256(ticket), ...what, expires_at: Date.now() + TICKET_MS, session_ends_at: endsAt })
      .execute();
    return ticket;
  });
}

/** The new tab's session ends when this one does. */
export async function ticketForNewTab(store: Store, session: StaffSession): Promise<string> {
  const { expires_at } = await store.db
    .selectFrom("sessions")
    .select("expires_at")
    .where("token_hash", "=", sha256(session.token))
    .executeTakeFirstOrThrow();
  return issueTicket(store, session, expires_at!);
}

export function redeemTicket(store: Store, ticket: string): Promise<Arrival | Preview> {
  return store.transact(async (trx) => {
    const row = await trx
      .deleteFrom("lti_tickets")
      .where("token_hash", "=", sha256(ticket))
      .returningAll()
      .executeTakeFirst();
    if (!row || row.expires_at <= Date.now()) {
      throw new TutorError("unauthenticated", `This sign-in was already used, or is too old. ${AGAIN}`);
    }
    return row.account_id === null ? { preview: row.course_id! } : signIn(trx, row.account_id, row.session_ends_at);
  });
}

async function signIn(trx: Db, accountId: string, endsAt: number): Promise<Arrival> {
  await trx.deleteFrom("sessions").where("account_id", "=", accountId).where("expires_at", "<=", Date.now()).execute();
  const token = await startSession(trx, accountId, endsAt);
  const place = await trx
    .selectFrom("enrolments")
    .innerJoin("accounts", "accounts.id", "account_id")
    .innerJoin("classes", "classes.id", "class_id")
    .select(["code", "classes.name as className", "accounts.name"])
    .where("account_id", "=", accountId)
    .executeTakeFirst();
  return place ? { as: "learner", token, ...place } : { as: "staff", token };
}

/** Signs out everyone whom this LMS may have signed in. A learner's session with no end came from a teacher's link. */
export async function endVisits(trx: Db, platform: Platform): Promise<void> {
  const learners = trx
    .selectFrom("enrolments")
    .innerJoin("lti_contexts", "lti_contexts.class_id", "enrolments.class_id")
    .select("account_id")
    .where("platform_id", "=", platform.id);
  const start = lookupStart(platform);
  const staff = trx
    .selectFrom("credentials")
    .select("account_id")
    .where("kind", "=", "lti")
    .where((row) => row(row.fn("substr", ["lookup", row.lit(1), row.lit([...start].length)]), "=", start));
  for (const accounts of [learners, staff]) {
    await trx.deleteFrom("lti_tickets").where("account_id", "in", accounts).execute();
    await trx.deleteFrom("sessions").where("account_id", "in", accounts).where("expires_at", "is not", null).execute();
  }
}
