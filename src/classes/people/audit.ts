import type { Db } from "../../store/tables.ts";
import type { Staff } from "../access.ts";
import { newId } from "../identifiers.ts";
import type { AuditEntry } from "./views.ts";

const MOST_LISTED = 500;

interface Deed {
  action: string;
  /** The id of an enrolment or of an account. */
  subject?: string;
  /** Never a learner's name, which must go when they are erased. */
  detail?: string;
}

/** Call it in the transaction that does the deed. */
export async function audit(
  trx: Db,
  by: Staff | { name: string },
  { action, subject, detail = "" }: Deed,
): Promise<void> {
  const who = "class" in by ? { actor: by.session.name, class_id: by.class.id } : { actor: by.name };
  await trx
    .insertInto("audit")
    .values({ id: newId(), at: Date.now(), ...who, action, subject, detail })
    .execute();
}

/** Newest first: a class's, or with null those of no class. */
export function readAudit(db: Db, classId: string | null): Promise<AuditEntry[]> {
  return db
    .selectFrom("audit")
    .leftJoin("enrolments", "enrolments.id", "subject")
    .leftJoin("accounts", "accounts.id", "enrolments.account_id")
    .select(["at", "actor", "action", "accounts.name as learner", "detail"])
    .where("audit.class_id", classId === null ? "is" : "=", classId)
    .orderBy("at", "desc")
    .limit(MOST_LISTED)
    .execute();
}
