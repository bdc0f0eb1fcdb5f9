import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Lms } from "./lms.ts";
import { framingPage } from "./pages.ts";
import { demand, PLATFORM_CONFIGURATION, SCOPES, TOOL_CONFIGURATION } from "./spec.ts";

export interface Tool {
  loginUrl: string;
  jwksUrl: string;
  redirectUris: string[];
  targetLinkUri: string;
  deepLinkingUri?: string;
  /** By default, all. */
  scopes?: string[];
  /** The claims about a person that it asked for; by default, all. */
  claims?: string[];
  custom?: Record<string, string>;
}

const CLAIMS = ["iss", "sub", "name", "given_name", "family_name", "email"];
const MESSAGES = ["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] as const;
const including = (...wanted: string[]) =>
  z.array(z.string()).refine((list) => wanted.every((one) => list.includes(one)), `Must include ${wanted}.`);

/** Dynamic Registration 1.0, section 2.2. */
const registration = z.looseObject({
  application_type: z.literal("web"),
  grant_types: including("implicit", "client_credentials"),
  response_types: including("id_token"),
  redirect_uris: z.array(z.url()).min(1),
  initiate_login_uri: z.url(),
  client_name: z.string().min(1),
  jwks_uri: z.url(),
  token_endpoint_auth_method: z.literal("private_key_jwt"),
  scope: z.string(),
  [TOOL_CONFIGURATION]: z.looseObject({
    domain: z.string().regex(/^[^/]+$/, "A domain has no scheme or path."),
    target_link_uri: z.url(),
    custom_parameters: z.record(z.string(), z.string()).optional(),
    claims: z.array(z.string()),
    messages: z.array(z.looseObject({ type: z.enum(MESSAGES), target_link_uri: z.url().optional() })),
  }),
});

/** The query that the LMS adds to the tool's registration address. Its token works once. */
export function registrationQuery(lms: Lms): { openid_configuration: string; registration_token: string } {
  const token = randomUUID();
  lms.registrationTokens.add(token);
  return { openid_configuration: `${lms.origin}/.well-known/openid-configuration`, registration_token: token };
}

/** The LMS's page after its administrator has pasted the tool's registration address. */
export function registrationPage(lms: Lms, address: string): string {
  return `${lms.origin}/tools/new?${new URLSearchParams({ address })}`;
}

export function registrationRoutes(lms: Lms): void {
  lms.app.get("/.well-known/openid-configuration", () => ({
    issuer: lms.origin,
    authorization_endpoint: lms.details.authUrl,
    token_endpoint: lms.details.tokenUrl,
    jwks_uri: lms.details.jwksUrl,
    registration_endpoint: `${lms.origin}/register`,
    token_endpoint_auth_methods_supported: ["private_key_jwt"],
    token_endpoint_auth_signing_alg_values_supported: ["RS256"],
    id_token_signing_alg_values_supported: ["RS256"],
    scopes_supported: ["openid", ...Object.values(SCOPES)],
    response_types_supported: ["id_token"],
    subject_types_supported: ["public"],
    claims_supported: CLAIMS,
    [PLATFORM_CONFIGURATION]: {
      product_family_code: "test-lms",
      version: "1",
      messages_supported: MESSAGES.map((type) => ({ type })),
    },
  }));

  lms.app.get<{ Querystring: { address: string } }>("/tools/new", (request, reply) => {
    const url = new URL(request.query.address);
    const fields = { ...Object.fromEntries(url.searchParams), ...registrationQuery(lms) };
    return reply.type("text/html").send(framingPage({ method: "get", action: url.href, fields }));
  });

  lms.app.post("/register", (request, reply) => {
    const token = request.headers.authorization?.match(/^Bearer (.+)/)?.[1];
    demand(token && lms.registrationTokens.delete(token), "The registration token is unknown or used.", 401);
    const asked = registration.parse(request.body);
    const tool = asked[TOOL_CONFIGURATION];
    const scopes = asked.scope.split(" ");
    demand(
      scopes.every((scope) => ["openid", ...Object.values(SCOPES)].includes(scope)),
      "Unknown scope.",
    );
    const { host, hostname } = new URL(tool.target_link_uri);
    demand([host, hostname].includes(tool.domain), "target_link_uri is outside the domain.");
    lms.tool = {
      loginUrl: asked.initiate_login_uri,
      jwksUrl: asked.jwks_uri,
      redirectUris: asked.redirect_uris,
      targetLinkUri: tool.target_link_uri,
      deepLinkingUri: tool.messages.find(({ type }) => type === "LtiDeepLinkingRequest")?.target_link_uri,
      scopes,
      claims: tool.claims,
      custom: tool.custom_parameters,
    };
    const granted = { ...tool, deployment_id: lms.deploymentId };
    return reply.code(201).send({ ...asked, client_id: lms.clientId, [TOOL_CONFIGURATION]: granted });
  });
}
