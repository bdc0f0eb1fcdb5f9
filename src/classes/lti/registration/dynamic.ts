import { z } from "zod";
import { TutorError } from "../../../error.ts";
import { sha256 } from "../../../store/files.ts";
import { checkRole } from "../../access.ts";
import { newSecret } from "../../identifiers.ts";
import { audit } from "../../people/audit.ts";
import { findPerson } from "../../people/staff.ts";
import type { StaffSession } from "../../teachers.ts";
import { addPlatform, approveDeployment, findTwin, type NewPlatform } from "../platforms.ts";
import type { Tool } from "../tool.ts";
import { registrationRequest, TOOL_CONFIGURATION } from "./descriptions.ts";
import { askForJson, discover } from "./discovery.ts";
import { lmsUrlSchema, type RegistrationAddress } from "./views.ts";

export const REGISTER_PATH = "/lti/register";
const INVITATION_MS = 60 * 60_000;
const FAMILIES: Partial<Record<string, string>> = { moodle: "Moodle", canvas: "Canvas" };

/** What the LMS's page adds to our address. */
export interface Initiation {
  configurationUrl: string;
  token?: string;
  /** The page that frames us. */
  referrer?: string;
}

const identifier = z.union([z.string().min(1).max(255), z.int().transform(String)]);
const deployed = z.object({ deployment_id: identifier.nullish() });
const answerSchema = deployed.extend({ client_id: identifier, [TOOL_CONFIGURATION]: deployed.optional() });

export function inviteLms({ school, origin }: Tool, session: StaffSession): Promise<RegistrationAddress> {
  checkRole(session, "administrator");
  const [secret, now] = [newSecret(), school.now()];
  const expiresAt = now + INVITATION_MS;
  return school.store.transact(async (trx) => {
    await trx.deleteFrom("lti_invitations").where("expires_at", "<=", now).execute();
    await trx
      .insertInto("lti_invitations")
      .values({ token_hash: sha256(secret), account_id: session.accountId, expires_at: expiresAt })
      .execute();
    await audit(trx, session, { action: "made an address for registering an LMS" });
    return { address: `${origin}${REGISTER_PATH}/${secret}`, expiresAt };
  });
}

async function enrolWithLms(tool: Tool, { configurationUrl, token, referrer }: Initiation): Promise<NewPlatform> {
  const headers = { accept: "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const found = await discover(configurationUrl, headers);
  const { issuer, authorization_endpoint: authUrl, token_endpoint: tokenUrl, jwks_uri: jwksUrl, family = "" } = found;
  const isCanvas = family === "canvas";
  // Canvas's configuration does not name the school's own domain, where its pages and services are.
  const pages = [configurationUrl, ...(isCanvas && lmsUrlSchema.safeParse(referrer).success ? [referrer!] : [])];
  const originOf = (address: string): string => new URL(address).origin;
  const callable = [...pages, issuer, authUrl, tokenUrl].map(originOf);
  const answer = await askForJson("registration", answerSchema, callable, found.registration_endpoint, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(registrationRequest(tool, found)),
  });
  const deployment = answer[TOOL_CONFIGURATION]?.deployment_id ?? answer.deployment_id;
  return {
    name: `${FAMILIES[family] ?? "LMS"} at ${new URL(pages.at(-1)!).host}`.slice(0, 100),
    issuer,
    clientId: answer.client_id,
    authUrl,
    tokenUrl,
    jwksUrl,
    // Canvas names a bare host here, and documents its token address as the audience.
    tokenAudience: (!isCanvas && found.authorization_server) || undefined,
    origins: [...new Set(pages.map(originOf))].filter((origin) => origin !== originOf(issuer)),
    deployments: deployment ? [deployment] : [],
  };
}

/** The secret stands in for the administrator, whose cookie the LMS's frame does not get. Returns the LMS's name. */
export async function registerLms(tool: Tool, secret: string, initiation: Initiation): Promise<string> {
  const { transact } = tool.school.store;
  const invitation = await transact((trx) =>
    trx.deleteFrom("lti_invitations").where("token_hash", "=", sha256(secret)).returningAll().executeTakeFirst(),
  );
  if (!invitation || invitation.expires_at <= tool.school.now()) {
    throw new TutorError(
      "forbidden",
      "This registration address is wrong, used or more than an hour old. Make a new one on tutorloop's LMS page.",
    );
  }
  const given = await enrolWithLms(tool, initiation).catch(async (error) => {
    await transact((trx) => trx.insertInto("lti_invitations").values(invitation).execute());
    throw error;
  });
  return transact(async (trx) => {
    // Moodle's "Update" registers again, under the same client ID.
    const { id, name } = (await findTwin(trx, given)) ?? (await addPlatform(trx, given));
    for (const deployment of given.deployments) await approveDeployment(trx, id, deployment);
    const deed = { action: "registered an LMS", detail: `${name} (${given.issuer})` };
    await audit(trx, await findPerson(trx, invitation.account_id), deed);
    return name;
  });
}
