import type { Db } from "../../store/tables.ts";
import { postIn } from "../access.ts";
import { createAccount } from "../accounts.ts";
import { audit } from "../people/audit.ts";
import type { Launch } from "./launch.ts";
import { standInName } from "./members.ts";

export const lmsLookup = ({ platform, person }: Pick<Launch, "platform" | "person">): string =>
  JSON.stringify([platform.issuer, person.subject]);

/** How the `lmsLookup` of all that LMS's people begins. */
export const lookupStart = ({ issuer }: Launch["platform"]): string => `[${JSON.stringify(issuer)},`;

async function findStaffAccount(db: Db, launch: Launch): Promise<string | undefined> {
  const credential = await db
    .selectFrom("credentials")
    .select("account_id")
    .where("kind", "=", "lti")
    .where("lookup", "=", lmsLookup(launch))
    .executeTakeFirst();
  return credential?.account_id;
}

/** For a launch by a teacher or an assistant. Returns the id of their one account for all contexts. */
export async function ensureStaffAccount(trx: Db, launch: Launch): Promise<string> {
  const role = launch.person.role === "teacher" ? "teacher" : "assistant";
  const known = await findStaffAccount(trx, launch);
  if (known) {
    await trx.updateTable("accounts").set({ role }).where("id", "=", known).where("role", "=", "assistant").execute();
    return known;
  }
  const { name = standInName(role === "teacher" ? "Teacher" : "Assistant", launch.person.subject) } = launch.person;
  const id = await createAccount(trx, name, role);
  await trx
    .insertInto("credentials")
    .values({ kind: "lti", lookup: lmsLookup(launch), account_id: id })
    .execute();
  await audit(trx, { name: launch.platform.name }, { action: `signed in a new ${role}`, subject: id, detail: name });
  return id;
}

/** Gives them the post that the LMS says they have now. The first teacher owns the class, and others teach beside them. */
export async function setPost(trx: Db, classId: string, accountId: string, { person }: Launch): Promise<void> {
  const teaches = person.role === "teacher";
  const theClass = trx.updateTable("classes").where("id", "=", classId);
  await theClass.set({ owner_id: null }).where("owner_id", "=", accountId).execute();
  const owns =
    teaches &&
    (await theClass.set({ owner_id: accountId }).where("owner_id", "is", null).returning("id").executeTakeFirst());
  if (owns || (!teaches && person.role !== "assistant")) {
    await trx.deleteFrom("assistants").where("class_id", "=", classId).where("account_id", "=", accountId).execute();
    return;
  }
  await trx
    .insertInto("assistants")
    .values({ class_id: classId, account_id: accountId, sections_json: "null", teaches: Number(teaches) })
    .onConflict((conflict) => conflict.columns(["class_id", "account_id"]).doUpdateSet({ teaches: Number(teaches) }))
    .execute();
}

export async function holdsPost(db: Db, classId: string, launch: Launch): Promise<boolean> {
  const accountId = await findStaffAccount(db, launch);
  return accountId !== undefined && (await postIn(db, { accountId, role: "teacher" }, classId)) !== undefined;
}

/** The `lmsLookup` of everyone who has a post in the class. */
export async function staffLookupsOf(db: Db, classId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom("credentials")
    .select("lookup")
    .where("kind", "=", "lti")
    .where(({ eb, or }) =>
      or([
        eb("account_id", "in", db.selectFrom("classes").select("owner_id").where("id", "=", classId)),
        eb("account_id", "in", db.selectFrom("assistants").select("account_id").where("class_id", "=", classId)),
      ]),
    )
    .execute();
  return new Set(rows.map(({ lookup }) => lookup));
}
