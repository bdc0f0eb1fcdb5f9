import { createHmac } from "node:crypto";
import { sha256 } from "../store/files.ts";
import type { Db } from "../store/tables.ts";
import { newSecret } from "./identifiers.ts";
import { findSignIn } from "./teachers.ts";

// A browser that has signed in keeps a token that shows it, and its wrong passwords are counted apart from anyone
// else's. The password's salted hash signs the token, so nothing is stored, and a new password ends them all.

async function sign(db: Db, name: string, nonce: string): Promise<string> {
  const key = (await findSignIn(db, name))?.password_hash ?? newSecret();
  return `${nonce}.${createHmac("sha256", key).update(nonce).digest("base64url")}`;
}

export const issueDeviceToken = (db: Db, name: string): Promise<string> => sign(db, name, newSecret());

/** Hashes are compared, so that the time taken tells nothing. */
export async function isKnownDevice(db: Db, name: string, token: string): Promise<boolean> {
  return sha256(await sign(db, name, token.split(".")[0]!)) === sha256(token);
}
