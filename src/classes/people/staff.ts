import { TutorError } from "../../error.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { checkRole } from "../access.ts";
import { createStaffAccount, type StaffRole, type StaffSession } from "../teachers.ts";
import { audit } from "./audit.ts";
import { issuePasswordLink } from "./password-links.ts";
import type { PasswordLink, Person } from "./views.ts";

/** By name. It checks nobody's leave, so it is for services. */
export async function allStaff(db: Db): Promise<Person[]> {
  const rows = await db
    .selectFrom("accounts")
    .leftJoin("credentials", (join) => join.onRef("account_id", "=", "id").on("kind", "=", "password"))
    .select(["id", "name", "role", "lookup", "password_hash"])
    .where("role", "!=", "learner")
    .orderBy((row) => row.fn.coalesce("lookup", row.fn<string>("lower", ["name"])))
    .$narrowType<{ role: StaffRole }>()
    .execute();
  return rows.map(({ lookup, password_hash, ...person }) =>
    lookup === null ? { ...person, invited: false, lmsOnly: true } : { ...person, invited: password_hash === null },
  );
}

export async function findPerson(db: Db, id: string): Promise<Person> {
  const person = (await allStaff(db)).find((person) => person.id === id);
  if (!person) throw new TutorError("not-found", "There is no such person.");
  return person;
}

export function listPeople(db: Db, session: StaffSession): Promise<Person[]> {
  checkRole(session, "administrator");
  return allStaff(db);
}

export function invite(
  store: Store,
  session: StaffSession,
  { name, role }: Pick<Person, "name" | "role">,
): Promise<PasswordLink> {
  checkRole(session, "administrator");
  return store.transact(async (trx) => {
    const id = await createStaffAccount(trx, name, role, null);
    await audit(trx, session, { action: "invited", subject: id, detail: `${name}, as ${role}` });
    return issuePasswordLink(trx, { id, name });
  });
}

export function resetPassword(store: Store, session: StaffSession, id: string): Promise<PasswordLink> {
  checkRole(session, "administrator");
  return store.transact(async (trx) => {
    const person = await findPerson(trx, id);
    if (person.lmsOnly) throw new TutorError("invalid", `${person.name} signs in through an LMS, and has no password.`);
    await audit(trx, session, { action: "made a password link", subject: id, detail: person.name });
    return issuePasswordLink(trx, person);
  });
}

/** Their sessions, links and posts go with the account, and what they owned falls to the administrators. */
export function removePerson(store: Store, session: StaffSession, id: string): Promise<void> {
  checkRole(session, "administrator");
  return store.transact(async (trx) => {
    // Two administrators who remove each other at once must not leave none.
    await findPerson(trx, session.accountId);
    if (id === session.accountId)
      throw new TutorError("invalid", "You cannot remove yourself. Ask another administrator.");
    const { name } = await findPerson(trx, id);
    await trx.deleteFrom("accounts").where("id", "=", id).execute();
    await audit(trx, session, { action: "removed", subject: id, detail: name });
  });
}
