import { TutorError } from "../../error.ts";
import type { Db } from "../../store/tables.ts";
import { newId } from "../identifiers.ts";

export interface NewPlatform {
  name: string;
  issuer: string;
  clientId: string;
  authUrl: string;
  tokenUrl: string;
  jwksUrl: string;
  /** The `aud` of a request for a service token, where that is not `tokenUrl`. */
  tokenAudience?: string;
  /** Where else its pages and services are: a hosted Canvas gives each school a domain of its own. */
  origins?: string[];
  deployments: string[];
}

/** One registration of this tool in an LMS. */
export interface Platform extends Omit<NewPlatform, "origins" | "deployments"> {
  id: string;
  origins: string[];
}

/** The origins that may frame us, and that we may call. */
export function originsOf({ issuer, authUrl, tokenUrl, jwksUrl, origins }: Platform): string[] {
  const urls = [issuer, authUrl, tokenUrl, jwksUrl, ...origins].flatMap((address) => URL.parse(address) ?? []);
  // A URL's host may hold `*` or `;`, which would mean more than one host in a content security policy.
  return [...new Set(urls.map(({ origin }) => origin))].filter((origin) => /^https?:\/\/[\w.:[\]-]+$/.test(origin));
}

export async function findTwin(
  db: Db,
  { issuer, clientId }: Pick<Platform, "issuer" | "clientId">,
): Promise<Platform | undefined> {
  return (await listPlatforms(db, { issuer }, { disabledToo: true })).find((other) => other.clientId === clientId);
}

/** The caller checks that an administrator asks. */
export async function addPlatform(trx: Db, { deployments, ...given }: NewPlatform): Promise<Platform> {
  const platform = { origins: [], ...given, id: newId() };
  const twin = await findTwin(trx, given);
  if (twin) throw new TutorError("conflict", `This issuer and client ID are already registered, as "${twin.name}".`);
  await trx
    .insertInto("lti_platforms")
    .values({
      id: platform.id,
      name: platform.name,
      issuer: platform.issuer,
      client_id: platform.clientId,
      auth_url: platform.authUrl,
      token_url: platform.tokenUrl,
      jwks_url: platform.jwksUrl,
      token_audience: platform.tokenAudience,
      origins_json: JSON.stringify(platform.origins),
      created_at: Date.now(),
    })
    .execute();
  for (const deployment of deployments) await approveDeployment(trx, platform.id, deployment);
  return platform;
}

export async function approveDeployment(trx: Db, platformId: string, deploymentId: string): Promise<void> {
  await trx
    .insertInto("lti_deployments")
    .values({ platform_id: platformId, deployment_id: deploymentId, approved: 1 })
    .onConflict((conflict) => conflict.columns(["platform_id", "deployment_id"]).doUpdateSet({ approved: 1 }))
    .execute();
}

/** Oldest first. One that is disabled is left out, so it can neither launch, nor frame us, nor be called. */
export async function listPlatforms(
  db: Db,
  only: { id?: string; issuer?: string } = {},
  { disabledToo = false } = {},
): Promise<Platform[]> {
  const rows = await db
    .selectFrom("lti_platforms")
    .selectAll()
    .where((row) => row.and(only))
    .$if(!disabledToo, (query) => query.where("disabled", "=", 0))
    .orderBy("created_at")
    .execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    issuer: row.issuer,
    clientId: row.client_id,
    authUrl: row.auth_url,
    tokenUrl: row.token_url,
    jwksUrl: row.jwks_url,
    tokenAudience: row.token_audience ?? undefined,
    origins: JSON.parse(row.origins_json),
  }));
}

export async function findPlatform(db: Db, id: string): Promise<Platform> {
  const [platform] = await listPlatforms(db, { id });
  if (!platform) throw new TutorError("not-found", "This LMS is not registered, or an administrator has disabled it.");
  return platform;
}
