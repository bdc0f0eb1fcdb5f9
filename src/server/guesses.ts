import type { FastifyReply } from "fastify";
import type { Store } from "../store/store.ts";
import { countTry, refundTry } from "../store/tries.ts";
import { tooManyRequests } from "./limits.ts";

/** Runs `guess` unless `key` has failed too often, on all servers together. */
export async function limitGuesses<T>(
  store: Store,
  reply: FastifyReply,
  { key, max, timeWindow }: { key: string; max: number; timeWindow: number },
  guess: () => Promise<T>,
): Promise<T> {
  // Counted first and given back on success, so that guesses sent all at once are counted too.
  const { count, expires_at } = await countTry(store, key, timeWindow);
  if (count > max) {
    const seconds = Math.max(1, Math.ceil((expires_at - Date.now()) / 1000));
    reply.header("retry-after", seconds);
    throw tooManyRequests(seconds);
  }
  const result = await guess();
  await refundTry(store, key);
  return result;
}
