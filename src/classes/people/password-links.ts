import { TutorError } from "../../error.ts";
import { sha256 } from "../../store/files.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { DAY_MS } from "../../time.ts";
import { newSecret } from "../identifiers.ts";
import { hashPassword, matchesPassword } from "../passwords.ts";
import { findSignIn, type StaffSession, startStaffSession } from "../teachers.ts";
import { audit } from "./audit.ts";
import type { AcceptRequest, PasswordChange, PasswordLink, Person } from "./views.ts";

const LINK_DAYS = 7;

/** It replaces the person's earlier link. Their password works until the link is used. */
export async function issuePasswordLink(trx: Db, { id, name }: Pick<Person, "id" | "name">): Promise<PasswordLink> {
  const token = newSecret();
  const expiresAt = Date.now() + LINK_DAYS * DAY_MS;
  await trx.deleteFrom("password_links").where("account_id", "=", id).execute();
  await trx
    .insertInto("password_links")
    .values({ token_hash: sha256(token), account_id: id, expires_at: expiresAt })
    .execute();
  return { id, name, path: `/setup#invitation=${token}`, expiresAt };
}

/** For whoever can open the database, so it asks for no session. */
export function resetPasswordByName(store: Store, name: string): Promise<PasswordLink> {
  return store.transact(async (trx) => {
    const account = await findSignIn(trx, name);
    if (!account) {
      const staff = await trx
        .selectFrom("accounts")
        .select("name")
        .where("role", "!=", "learner")
        .orderBy("name")
        .execute();
      const advice =
        staff.length > 0
          ? `The names are: ${staff.map((person) => person.name).join(", ")}.`
          : "Run serve to make the first account.";
      throw new TutorError("not-found", `Nobody signs in as "${name}". ${advice}`);
    }
    await audit(trx, { name: "(command line)" }, { action: "made a password link", detail: account.name });
    return issuePasswordLink(trx, account);
  });
}

export async function findInvited(db: Db, token: string): Promise<Omit<StaffSession, "token">> {
  const account = await db
    .selectFrom("password_links")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["id as accountId", "name", "role"])
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", Date.now())
    .$narrowType<Pick<StaffSession, "role">>()
    .executeTakeFirst();
  if (account) return account;
  throw new TutorError("forbidden", `This link is wrong, used or more than ${LINK_DAYS} days old. Ask for a new one.`);
}

export async function acceptInvitation(store: Store, { token, password }: AcceptRequest): Promise<StaffSession> {
  const hash = await hashPassword(password);
  return store.transact(async (trx) => {
    const account = await findInvited(trx, token);
    const session = await startStaffSession(trx, account);
    await setPassword(trx, session, hash);
    return session;
  });
}

export async function changePassword(
  store: Store,
  session: StaffSession,
  { current, password }: PasswordChange,
): Promise<void> {
  const account = await findSignIn(store.db, session.name);
  // A name from an LMS may be someone else's sign-in name.
  if (account?.id !== session.accountId)
    throw new TutorError("invalid", "You sign in through your LMS, and have no password here.");
  if (!(await matchesPassword(current, account.password_hash))) {
    throw new TutorError("forbidden", "Your current password is wrong.");
  }
  const hash = await hashPassword(password);
  await store.transact((trx) => setPassword(trx, session, hash));
}

/** Shuts every other way in: the old password, a link, and other devices. */
async function setPassword(trx: Db, session: StaffSession, hash: string): Promise<void> {
  const { accountId, token } = session;
  await trx.updateTable("credentials").set({ password_hash: hash }).where("account_id", "=", accountId).execute();
  await trx.deleteFrom("password_links").where("account_id", "=", accountId).execute();
  await trx
    .deleteFrom("sessions")
    .where("account_id", "=", accountId)
    .where("token_hash", "!=", sha256(token))
    .execute();
  await audit(trx, session, { action: "chose a password" });
}
