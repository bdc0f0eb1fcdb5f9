import type { Lms } from "./lms.ts";
import { pageOf } from "./paging.ts";
import { MEDIA, SCOPES } from "./spec.ts";
import { demandAccept, demandScope } from "./tokens.ts";

/** Names and Role Provisioning Services 2.0. */
export function rosterRoutes(lms: Lms): void {
  lms.app.get<{ Querystring: { role?: string } }>("/courses/:course/memberships", (request, reply) => {
    demandScope(lms, request, SCOPES.roster);
    demandAccept(request, MEDIA.roster);
    const { id, title, people } = lms.courseOf(request);
    const { role = "" } = request.query;
    const chosen = people.filter(({ roles }) => roles.some((one) => one.endsWith(role)));
    const members = pageOf(lms, request, reply, chosen).map(({ id, ...person }) => ({ user_id: id, ...person }));
    return reply.type(MEDIA.roster).send({ id: lms.origin + request.url, context: { id, title }, members });
  });
}
