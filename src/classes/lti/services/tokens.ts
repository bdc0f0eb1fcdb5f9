import { z } from "zod";
import { getOrCreate } from "../../../teaching/collections.ts";
import { MINUTE_MS } from "../../../time.ts";
import { newId } from "../../identifiers.ts";
import { signAsTool } from "../keys.ts";
import { failureOf, ServiceFailure } from "./failure.ts";
import { callLms, type Line, readJson } from "./line.ts";

const AGS = "https://purl.imsglobal.org/spec/lti-ags/scope/";

export const SCOPES = {
  score: `${AGS}score`,
  columns: `${AGS}lineitem`,
  readColumns: `${AGS}lineitem.readonly`,
  roster: "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly",
} as const;

const NOT_RECOGNISED =
  "The LMS did not let tutorloop sign in to this service. An administrator should check that the service is on, " +
  "and that the LMS can fetch tutorloop's public keys.";

const grantSchema = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: z.coerce.number().catch(3600) });

interface Token {
  value: string;
  renewAt: number;
}

/** Each server keeps its own, in memory, by platform and scope. */
const caches = new WeakMap<Line["school"], Map<string, Promise<Token>>>();

/** Callers that come together share one request, also when each has just had the token `refused`. */
export async function tokenFor(line: Line, scope: string, refused?: string): Promise<string> {
  const cache = getOrCreate(caches, line.school, () => new Map<string, Promise<Token>>());
  const key = `${line.platform.id} ${scope}`;
  const known = cache.get(key);
  const token = await known;
  if (token && token.value !== refused && line.school.now() < token.renewAt) return token.value;
  if (cache.get(key) === known) cache.delete(key);
  const renewed = getOrCreate(cache, key, () => {
    const asked = requestToken(line, scope);
    asked.catch(() => cache.delete(key));
    return asked;
  });
  return (await renewed).value;
}

/** Security Framework 1.0, section 4.1. */
export async function requestToken(line: Line, scope: string): Promise<Token> {
  const { clientId, tokenUrl, tokenAudience = tokenUrl } = line.platform;
  const now = line.school.now();
  const claims = { iss: clientId, sub: clientId, aud: tokenAudience, jti: newId() };
  const body = new URLSearchParams({
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: await signAsTool(line.school.store, claims, now),
    scope,
  });
  const answer = await callLms(line, tokenUrl, { method: "POST", body, headers: { accept: "application/json" } });
  // It says nothing of one grade or one course, so all are tried again soon.
  if (!answer.ok)
    throw new ServiceFailure(failureOf(answer, { 400: NOT_RECOGNISED, 401: NOT_RECOGNISED }).message, true);
  const grant = readJson(answer, grantSchema, "a token");
  const lifeMs = 1000 * grant.expires_in;
  return { value: grant.access_token, renewAt: now + lifeMs - Math.min(MINUTE_MS, lifeMs / 2) };
}
