import { sha256 } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import type { Db, Tables } from "../store/tables.ts";
import { newId, newSecret } from "./identifiers.ts";

export interface Session {
  token: string;
  name: string;
}

export async function createAccount(trx: Db, name: string, role: Tables["accounts"]["role"]): Promise<string> {
  const id = newId();
  await trx.insertInto("accounts").values({ id, name, role, created_at: Date.now() }).execute();
  return id;
}

/** Returns the token, of which only a hash is kept. */
export async function startSession(trx: Db, accountId: string, expiresAt: number | null): Promise<string> {
  const token = newSecret();
  await trx
    .insertInto("sessions")
    .values({ token_hash: sha256(token), account_id: accountId, expires_at: expiresAt })
    .execute();
  return token;
}

export async function endSession(store: Store, token: string): Promise<void> {
  await store.transact((trx) => trx.deleteFrom("sessions").where("token_hash", "=", sha256(token)).execute());
}
