import {
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  importJWK,
  type JWK,
  type JWTPayload,
  SignJWT,
} from "jose";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { DAY_MS } from "../../time.ts";

export const ALGORITHM = "RS256";
export const RETIRED_KEY_MS = 7 * DAY_MS;

type Key = JWK & { kid: string };

async function generateKey(): Promise<Key> {
  const jwk = await exportJWK((await generateKeyPair(ALGORITHM, { extractable: true })).privateKey);
  return { ...jwk, kid: await calculateJwkThumbprint(jwk) };
}

async function saveKey(trx: Db, key: Key, now: number): Promise<Key> {
  await trx
    .insertInto("lti_keys")
    .values({ kid: key.kid, private_json: JSON.stringify(key), created_at: now })
    .execute();
  return key;
}

async function findSigningKey(db: Db): Promise<Key | undefined> {
  const row = await db.selectFrom("lti_keys").select("private_json").where("retired_at", "is", null).executeTakeFirst();
  return row && JSON.parse(row.private_json);
}

/** The first is made when it is first needed. */
async function signingKey(store: Store, now: number): Promise<Key> {
  return (
    (await findSigningKey(store.db)) ??
    store.transact(async (trx) => (await findSigningKey(trx)) ?? saveKey(trx, await generateKey(), now))
  );
}

/** Signs `claims`, adding `iat`, and an `exp` five minutes on. */
export async function signAsTool(store: Store, claims: JWTPayload, now: number): Promise<string> {
  const key = await signingKey(store, now);
  const iat = Math.floor(now / 1000);
  return new SignJWT({ iat, exp: iat + 300, ...claims })
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: key.kid })
    .sign(await importJWK(key, ALGORITHM));
}

/** Newest first. */
export async function publishedKeys(store: Store, now: number): Promise<{ keys: JWK[] }> {
  await signingKey(store, now);
  const rows = await store.db
    .selectFrom("lti_keys")
    .select("private_json")
    .where((row) => row.or([row("retired_at", "is", null), row("retired_at", ">", now - RETIRED_KEY_MS)]))
    .orderBy("created_at", "desc")
    .execute();
  const keys = rows.map(({ private_json }): Key => JSON.parse(private_json));
  return { keys: keys.map(({ kty, n, e, kid }) => ({ kty, n, e, kid, alg: ALGORITHM, use: "sig" })) };
}

/** A new key signs from now on. Older ones stay published for a week, unless they are revoked. Returns its `kid`. */
export async function rotateKey(store: Store, now: number, { revoke = false } = {}): Promise<string> {
  const key = await generateKey();
  return store.transact(async (trx) => {
    await trx.updateTable("lti_keys").set({ retired_at: now }).where("retired_at", "is", null).execute();
    const spent = trx.deleteFrom("lti_keys");
    await (revoke ? spent : spent.where("retired_at", "<=", now - RETIRED_KEY_MS)).execute();
    return (await saveKey(trx, key, now)).kid;
  });
}
