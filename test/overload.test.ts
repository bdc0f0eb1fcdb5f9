import { expect, test, vi } from "vitest";
import { hashPassword } from "../src/classes/passwords.ts";
import { outageOf } from "../src/server/outages.ts";
import { createPool } from "../src/threads.ts";

// The real hash, at a cost that lets a test fill the queue.
vi.mock("node:crypto", async (original) => {
  const crypto = await original<typeof import("node:crypto")>();
  const scrypt = (password: string, salt: string, length: number, _cost: object, done: () => void): void =>
    crypto.scrypt(password, salt, length, { N: 16 }, done);
  return { ...crypto, scrypt };
});

test("password hashing refuses what it cannot queue, and recovers", async () => {
  const tries = Array.from({ length: 66 }, () => hashPassword("a password").then(() => "done", outageOf));
  expect(await Promise.all(tries)).toEqual([...Array(64).fill("done"), "passwords", "passwords"]);
  expect(await hashPassword("a password")).toContain("scrypt");
});

test("a full queue for a thread is known for an overload", async () => {
  const pool = createPool(new URL("../src/classes/assessment-worker", import.meta.url), { maxThreads: 1, maxQueue: 1 });
  const outcome = await Promise.race([1, 2, 3].map(() => pool.run({}).catch(outageOf)));
  await pool.destroy();
  expect(outcome).toBe("threads");
});
