import { Overloaded } from "../overload.ts";
import type { Store } from "../store/store.ts";
import { countTry, refundTry } from "../store/tries.ts";
import { type Limit, TooManyRequests } from "./limits.ts";

/** Runs `guess` unless `key` has failed too often, on all servers together. */
export async function limitGuesses<T>(
  store: Store,
  { key, max, timeWindow }: Limit & { key: string },
  guess: () => Promise<T>,
): Promise<T> {
  // Counted first and given back on success, so that guesses sent all at once are counted too.
  const { count, expires_at } = await countTry(store, key, timeWindow);
  if (count > max) throw new TooManyRequests(expires_at - Date.now());
  const result = await guess().catch(async (error) => {
    if (error instanceof Overloaded) await refundTry(store, key);
    throw error;
  });
  await refundTry(store, key);
  return result;
}
