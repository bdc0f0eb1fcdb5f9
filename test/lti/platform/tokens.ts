import { randomUUID } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { signedByTool } from "./keys.ts";
import type { Lms } from "./lms.ts";
import { demand, MEDIA, SCOPES } from "./spec.ts";

const LIFETIME_SECONDS = 3600;

/** Security Framework 1.0, section 4.1. */
const grant = z.object({
  grant_type: z.literal("client_credentials"),
  client_assertion_type: z.literal("urn:ietf:params:oauth:client-assertion-type:jwt-bearer"),
  client_assertion: z.string(),
  scope: z.string(),
});

export function demandBody(request: FastifyRequest, type: string): void {
  demand(request.headers["content-type"]?.split(";")[0] === type, `The body must be ${type}.`, 415);
}

export function demandAccept(request: FastifyRequest, type: string): void {
  demand(request.headers.accept?.includes(type), `Accept must name ${type}.`, 406);
}

/** Any one of the scopes will do. */
export function demandScope(lms: Lms, request: FastifyRequest, ...scopes: string[]): void {
  const token = lms.tokens.get(request.headers.authorization?.match(/^Bearer (.+)/)?.[1] ?? "");
  demand(token && token.expiresAt > lms.now(), "The access token is unknown or expired.", 401);
  demand(
    scopes.some((scope) => token.scopes.includes(scope)),
    `The access token lacks ${scopes[0]}.`,
    403,
  );
}

export function tokenRoutes(lms: Lms): void {
  const usedIds = new Set<string>();
  lms.app.post("/token", async (request) => {
    demandBody(request, MEDIA.form);
    const { client_assertion, scope } = grant.parse(request.body);
    const { sub, jti } = await signedByTool(lms, client_assertion, lms.details.tokenUrl);
    demand(sub === lms.clientId, "sub must be the client id.");
    demand(jti && !usedIds.has(jti), "jti is missing, or was used before.");
    usedIds.add(jti);
    const scopes = scope.split(" ");
    const allowed = lms.tool!.scopes ?? Object.values(SCOPES);
    demand(
      scopes.every((one) => allowed.includes(one)),
      "A scope was not granted to this tool.",
    );
    const token = randomUUID();
    lms.tokens.set(token, { scopes, expiresAt: lms.now() + LIFETIME_SECONDS * 1000 });
    return { access_token: token, token_type: "Bearer", expires_in: LIFETIME_SECONDS, scope };
  });
}
