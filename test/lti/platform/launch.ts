import { randomUUID } from "node:crypto";
import type { JWTPayload } from "jose";
import { z } from "zod";
import type { Course, Link, Person } from "./course.ts";
import { deepLinkingSettings } from "./deep-linking.ts";
import type { Signature } from "./keys.ts";
import type { Lms } from "./lms.ts";
import { type Form, framingPage, page, STORAGE_FRAME, selfSending } from "./pages.ts";
import { AGS_CLAIM, DEEP_LINKING, demand, LTI, NRPS_CLAIM, SCOPES } from "./spec.ts";

/** One person's click in the LMS, and whatever is to be odd about it. */
export interface Visit {
  course: Course;
  person: Person;
  /** Without one, this is a deep-linking request. */
  link?: Link;
  /** "silent" announces postMessage storage, but never answers. "named" answers from a frame, as Canvas does. */
  storage?: boolean | "silent" | "named";
  /** Opens the tool as a page of its own, not in a frame. */
  window?: boolean;
  /** These replace the login's parameters; `undefined` leaves one out. */
  login?: Record<string, string | undefined>;
  /** These replace the token's claims (iss, aud, nonce, exp, name…); `undefined` leaves one out. */
  claims?: Record<string, unknown>;
  /** These replace deep-linking settings, such as accept_multiple. */
  settings?: Record<string, unknown>;
  signature?: Signature;
  state?: string;
  /** How far the LMS's clock is ahead. */
  skewSeconds?: number;
}

function remember(lms: Lms, visit: Visit): string {
  const hint = randomUUID();
  lms.visits.set(hint, visit);
  return hint;
}

function targetOf({ tool }: Lms, { link }: Visit): string {
  return (link ? link.url : tool!.deepLinkingUri) ?? tool!.targetLinkUri;
}

/** The address of the course page on which a browser makes this visit. */
export function coursePage(lms: Lms, visit: Visit): string {
  return `${lms.origin}/visits/${remember(lms, visit)}`;
}

/** Step 1: the form that starts the tool's login. */
export function loginForm(lms: Lms, visit: Visit): Form {
  const fields = Object.entries({
    iss: lms.origin,
    login_hint: visit.person.id,
    target_link_uri: targetOf(lms, visit),
    lti_message_hint: remember(lms, visit),
    client_id: lms.clientId,
    lti_deployment_id: lms.deploymentId,
    lti_storage_target: visit.storage === "named" ? STORAGE_FRAME : visit.storage ? "_parent" : undefined,
    ...visit.login,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { method: "post", action: lms.tool!.loginUrl, fields: Object.fromEntries(fields) };
}

/** Security Framework 1.0, section 5.1.1.2. */
const authRequest = z.object({
  scope: z.literal("openid"),
  response_type: z.literal("id_token"),
  response_mode: z.literal("form_post"),
  prompt: z.literal("none"),
  client_id: z.string(),
  redirect_uri: z.string(),
  login_hint: z.string(),
  lti_message_hint: z.string(),
  state: z.string().min(16),
  nonce: z.string().min(16),
});

/** Step 3: given the address to which the tool sent the browser, the form that carries the token back. */
export async function launchForm(lms: Lms, authUrl: string): Promise<Form> {
  const url = new URL(authUrl);
  demand(url.origin + url.pathname === lms.details.authUrl, "This is not the authorisation endpoint.");
  const asked = authRequest.parse(Object.fromEntries(url.searchParams));
  const visit = lms.visits.get(asked.lti_message_hint);
  demand(visit, "lti_message_hint was changed.");
  demand(asked.login_hint === visit.person.id, "login_hint was changed.");
  demand(asked.client_id === lms.clientId, "Unknown client_id.");
  demand(lms.tool!.redirectUris.includes(asked.redirect_uri), "redirect_uri is not registered.");
  const claims = { ...claimsOf(lms, visit, asked.lti_message_hint), nonce: asked.nonce, ...visit.claims };
  const fields = { id_token: await lms.keys.sign(claims, visit.signature), state: visit.state ?? asked.state };
  return { method: "post", action: asked.redirect_uri, fields };
}

function claimsOf(lms: Lms, visit: Visit, hint: string): JWTPayload {
  const { course, person, link } = visit;
  const { claims, custom, scopes = Object.values(SCOPES) } = lms.tool!;
  const iat = Math.floor(lms.now() / 1000) + (visit.skewSeconds ?? 0);
  const columns = link ? course.columnsOf(link) : [];
  const scope = scopes.filter((one) => one.includes("lti-ags"));
  const grades = { scope, lineitems: course.columnsUrl, lineitem: columns.length === 1 ? columns[0]!.id : undefined };
  const roster = { context_memberships_url: course.rosterUrl, service_versions: ["2.0"] };
  return {
    iss: lms.origin,
    aud: lms.clientId,
    sub: person.id,
    iat,
    exp: iat + 300,
    name: claims?.includes("name") === false ? undefined : person.name,
    email: claims?.includes("email") === false ? undefined : person.email,
    [`${LTI}version`]: "1.3.0",
    [`${LTI}message_type`]: link ? "LtiResourceLinkRequest" : "LtiDeepLinkingRequest",
    [`${LTI}deployment_id`]: lms.deploymentId,
    [`${LTI}target_link_uri`]: targetOf(lms, visit),
    [`${LTI}roles`]: person.roles,
    [`${LTI}context`]: { id: course.id, title: course.title },
    [`${LTI}resource_link`]: link && { id: link.id, title: link.title },
    [`${LTI}custom`]: { ...custom, ...link?.custom },
    [`${LTI}launch_presentation`]: { document_target: visit.window ? "window" : "iframe" },
    [`${DEEP_LINKING}deep_linking_settings`]: link ? undefined : deepLinkingSettings(lms, hint),
    [AGS_CLAIM]: scope.length > 0 ? grades : undefined,
    [NRPS_CLAIM]: scopes.includes(SCOPES.roster) ? roster : undefined,
  };
}

export function launchRoutes(lms: Lms): void {
  lms.app.get<{ Params: { hint: string } }>("/visits/:hint", (request, reply) => {
    const visit = lms.visits.get(request.params.hint)!;
    const form = loginForm(lms, visit);
    return reply.type("text/html").send(visit.window ? page(selfSending(form)) : framingPage(form, visit.storage));
  });

  lms.app.route({
    method: ["GET", "POST"],
    url: "/authorize",
    handler: async (request, reply) => {
      const query = new URLSearchParams((request.body ?? request.query) as Record<string, string>);
      return reply.type("text/html").send(page(selfSending(await launchForm(lms, `${lms.details.authUrl}?${query}`))));
    },
  });
}
