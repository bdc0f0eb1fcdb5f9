import { z } from "zod";
import { columnFields, type Link, zonedTime } from "./course.ts";
import { signedByTool } from "./keys.ts";
import type { Lms } from "./lms.ts";
import { page } from "./pages.ts";
import { DEEP_LINKING, demand, LTI } from "./spec.ts";

const period = z.strictObject({ startDateTime: zonedTime.optional(), endDateTime: zonedTime.optional() }).optional();

/** Deep Linking 2.0, section 3.2. */
const item = z.looseObject({
  type: z.literal("ltiResourceLink"),
  url: z.url().optional(),
  title: z.string().optional(),
  text: z.string().optional(),
  custom: z.record(z.string(), z.string()).optional(),
  lineItem: columnFields
    .pick({ label: true, scoreMaximum: true, resourceId: true, tag: true })
    .partial({ label: true })
    .optional(),
  available: period,
  submission: period,
});

export interface DeepLinkReply {
  nonce: string;
  items: z.infer<typeof item>[];
}

export function deepLinkingSettings(lms: Lms, hint: string): Record<string, unknown> {
  return {
    deep_link_return_url: `${lms.origin}/deep-links?visit=${hint}`,
    accept_types: ["ltiResourceLink"],
    accept_presentation_document_targets: ["iframe", "window"],
    accept_multiple: true,
    data: `{"visit":"${hint}"}`,
    ...lms.visits.get(hint)!.settings,
  };
}

/** Takes the JWT that the tool's form posts to `returnUrl`, and adds its links and columns to the course. */
export async function acceptDeepLinks(lms: Lms, returnUrl: string, jwt: string): Promise<Link[]> {
  const hint = new URL(returnUrl).searchParams.get("visit")!;
  const course = lms.visits.get(hint)?.course;
  demand(course, "The return address was changed.");
  const settings = deepLinkingSettings(lms, hint);
  const claims = await signedByTool(lms, jwt, lms.origin);
  const nonce = z.string().min(1).parse(claims.nonce);
  demand(
    lms.deepLinkReplies.every((reply) => reply.nonce !== nonce),
    "The nonce was used before.",
  );
  demand(claims[`${LTI}message_type`] === "LtiDeepLinkingResponse", "Wrong message_type.");
  demand(claims[`${LTI}version`] === "1.3.0", "Wrong version.");
  demand(claims[`${LTI}deployment_id`] === lms.deploymentId, "Wrong deployment_id.");
  demand(claims[`${DEEP_LINKING}data`] === settings.data, "data must come back unchanged.");
  const items = z.array(item).parse(claims[`${DEEP_LINKING}content_items`] ?? []);
  demand(settings.accept_multiple || items.length <= 1, "Only one item was asked for.");
  const { origin } = new URL(lms.tool!.targetLinkUri);
  demand(
    items.every(({ url }) => !url || new URL(url).origin === origin),
    "A link leaves the tool's domain.",
  );
  lms.deepLinkReplies.push({ nonce, items });
  return items.map(({ title, url, custom, lineItem }) => {
    const link = course.addLink({ title, url, custom });
    if (lineItem && settings.accept_lineitem !== false) {
      course.addColumn({ label: title ?? "Untitled", ...lineItem, resourceLinkId: link.id });
    }
    return link;
  });
}

export function deepLinkRoutes(lms: Lms): void {
  lms.app.post("/deep-links", async (request, reply) => {
    const { JWT } = z.object({ JWT: z.string() }).parse(request.body);
    const links = await acceptDeepLinks(lms, lms.origin + request.url, JWT);
    return reply.type("text/html").send(page(`<p>Links added: ${links.length}</p>`));
  });
}
