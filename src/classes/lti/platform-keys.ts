import { createLocalJWKSet, errors, type JWTVerifyGetKey } from "jose";
import { TutorError } from "../../error.ts";
import { callPlatform, Unreachable } from "./outbound.ts";
import { originsOf, type Platform } from "./platforms.ts";

/** A key that the LMS has withdrawn is trusted for no longer than this. */
export const KEYS_FRESH_MS = 10 * 60_000;
/** The rest after a fetch that did not bring the key that it was made for. */
export const KEYS_REST_MS = 10_000;

interface Fetch {
  at: number;
  keys: Promise<JWTVerifyGetKey>;
  /** It brought the key that someone wanted. Until then, it is not repeated before its rest is over. */
  helped: boolean;
}

export async function fetchKeys(platform: Platform): Promise<JWTVerifyGetKey> {
  const { ok, status, text } = await callPlatform(originsOf(platform), platform.jwksUrl);
  if (!ok) throw new Unreachable(`${platform.jwksUrl} answered with status ${status}.`);
  try {
    return createLocalJWKSet(JSON.parse(text));
  } catch {
    throw new TutorError("invalid", `The LMS's public keys are not at ${platform.jwksUrl}: that is not a key set.`);
  }
}

/**
 * The platforms' public keys. jose's own cache rests after every fetch, and so would refuse all launches for a while
 * after a rotation. This one rests only after a fetch that was in vain.
 */
export class PlatformKeys {
  /** By address. A failed fetch never displaces the `good` one. */
  readonly #latest = new Map<string, Fetch>();
  readonly #good = new Map<string, Fetch>();

  of(platform: Platform, now: number): JWTVerifyGetKey {
    const { jwksUrl } = platform;
    return async (header, token) => {
      const good = this.#good.get(jwksUrl);
      if (good && now - good.at < KEYS_FRESH_MS) {
        try {
          return await (await good.keys)(header, token);
        } catch (error) {
          if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
        }
      }
      let latest = this.#latest.get(jwksUrl);
      if (!latest || (latest === good && latest.helped) || now - latest.at >= KEYS_REST_MS) {
        latest = { at: now, keys: fetchKeys(platform), helped: false };
        this.#latest.set(jwksUrl, latest);
      }
      const keys = await latest.keys;
      if (this.#latest.get(jwksUrl) === latest) this.#good.set(jwksUrl, latest);
      const key = await keys(header, token);
      latest.helped = true;
      return key;
    };
  }
}
