import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Gate } from "../overload.ts";

interface Recipe {
  cost: { N: number; r: number; p: number };
  salt: string;
}

// As strong as N = 2^17 with p = 1, in a quarter of the memory. Each hash keeps its cost, so this can be raised.
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** More than one address may ask for at once, and some seconds' work. */
const hashing = new Gate("passwords", 64);

const derive = (password: string, recipe: Recipe): Promise<Buffer> => hashing.run(() => runScrypt(password, recipe));

function runScrypt(password: string, { cost, salt }: Recipe): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode an accent.
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const recipe = { cost: COST, salt: randomBytes(16).toString("base64url") };
  return JSON.stringify({ ...recipe, scrypt: (await derive(password, recipe)).toString("base64url") });
}

/** Takes as long when there is no hash, so that the time does not tell which accounts exist. */
export async function matchesPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const stored: Recipe & { scrypt: string } = JSON.parse(hash);
  return timingSafeEqual(await derive(password, stored), Buffer.from(stored.scrypt, "base64url"));
}
