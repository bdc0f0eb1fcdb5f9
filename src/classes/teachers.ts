import { TutorError } from "../error.ts";
import { sha256 } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { DAY_MS } from "../time.ts";
import { createAccount, type Session, startSession } from "./accounts.ts";
import { newSecret } from "./identifiers.ts";
import { hashPassword, matchesPassword } from "./passwords.ts";

export const TEACHER_SESSION_MS = 14 * DAY_MS;

export type StaffRole = "administrator" | "teacher" | "assistant";

export interface StaffSession extends Session {
  accountId: string;
  role: StaffRole;
}

export const signInName = (name: string): string => name.toLowerCase();

export async function needsSetup(db: Db): Promise<boolean> {
  return !(await db.selectFrom("accounts").select("id").where("role", "=", "administrator").executeTakeFirst());
}

/** The secret of a link that makes the first teacher, if there is none yet. */
export function issueSetupToken(store: Store): Promise<string | undefined> {
  return store.transact(async (trx) => {
    if (!(await needsSetup(trx))) return undefined;
    const token = newSecret();
    await trx
      .insertInto("setup_tokens")
      .values({ token_hash: sha256(token), expires_at: Date.now() + DAY_MS })
      .execute();
    return token;
  });
}

export async function createFirstTeacher(
  store: Store,
  token: string,
  name: string,
  password: string,
): Promise<StaffSession> {
  const passwordHash = await hashPassword(password);
  return store.transact(async (trx) => {
    // Every link is spent by the first that is used.
    const links = await trx.deleteFrom("setup_tokens").returningAll().execute();
    if (!links.some((link) => link.token_hash === sha256(token) && link.expires_at > Date.now())) {
      const advice = (await needsSetup(trx)) ? "Restart the server to get a new one." : "Sign in instead.";
      throw new TutorError("forbidden", `This set-up link is wrong, used or more than a day old. ${advice}`);
    }
    const accountId = await createStaffAccount(trx, name, "administrator", passwordHash);
    return startStaffSession(trx, { accountId, name, role: "administrator" });
  });
}

/** With no password, the name is only reserved: nobody can sign in with it yet. */
export async function createStaffAccount(
  trx: Db,
  name: string,
  role: StaffRole,
  passwordHash: string | null,
): Promise<string> {
  if (await findSignIn(trx, name)) {
    throw new TutorError("conflict", `Someone already signs in as "${name}". Give another person another name.`);
  }
  const id = await createAccount(trx, name, role);
  await trx
    .insertInto("credentials")
    .values({ kind: "password", lookup: signInName(name), account_id: id, password_hash: passwordHash })
    .execute();
  return id;
}

export async function startStaffSession(trx: Db, account: Omit<StaffSession, "token">): Promise<StaffSession> {
  return { ...account, token: await startSession(trx, account.accountId, Date.now() + TEACHER_SESSION_MS) };
}

export function findSignIn(
  db: Db,
  name: string,
): Promise<{ id: string; name: string; role: StaffRole; password_hash: string | null } | undefined> {
  return db
    .selectFrom("credentials")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["id", "name", "role", "password_hash"])
    .where("kind", "=", "password")
    .where("lookup", "=", signInName(name))
    .$narrowType<{ role: StaffRole }>()
    .executeTakeFirst();
}

/** Whose name and password these are, if anyone's. */
export async function checkPassword(
  db: Db,
  name: string,
  password: string,
): Promise<Omit<StaffSession, "token"> | undefined> {
  const account = await findSignIn(db, name);
  if (!(await matchesPassword(password, account?.password_hash)) || !account) return undefined;
  return { accountId: account.id, name: account.name, role: account.role };
}

export async function signInTeacher(store: Store, name: string, password: string): Promise<StaffSession> {
  const account = await checkPassword(store.db, name, password);
  if (!account) throw new TutorError("unauthenticated", "The name or the password is wrong.");
  return store.transact((trx) => startStaffSession(trx, account));
}

export async function authenticateTeacher(db: Db, token: string): Promise<StaffSession> {
  const teacher = await db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["id as accountId", "name", "role"])
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", Date.now())
    .where("role", "!=", "learner")
    .$narrowType<{ role: StaffRole }>()
    .executeTakeFirst();
  if (!teacher) throw new TutorError("unauthenticated", "Sign in as a teacher first.");
  return { token, ...teacher };
}
