import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { openPreview } from "../../classes/lti/preview.ts";
import { redeemTicket, ticketForNewTab } from "../../classes/lti/tickets.ts";
import { arrivalRequestSchema, arrivalSchema, ticketSchema } from "../../classes/lti/visit.ts";
import type { School } from "../../classes/school.ts";
import { teacherOf } from "../access.ts";
import { LIMITS } from "../limits.ts";
import { documentAccess } from "../openapi.ts";
import { clearTeacherCookie, refuseCrossSite, setBriefTeacherCookie } from "../teacher-cookie.ts";
import type { Trials } from "../trials.ts";

export const arrivalRoutes: FastifyPluginAsyncZod<{ school: School; previews: Trials }> = async (
  app,
  { school, previews },
) => {
  documentAccess(app, "public");
  app.addHook("onRequest", refuseCrossSite);
  app.post(
    "/lti/sessions",
    {
      config: { rateLimit: LIMITS.signIns },
      schema: {
        summary: "Sign in with the ticket of an LMS's launch",
        body: arrivalRequestSchema,
        response: { 201: arrivalSchema },
      },
    },
    async ({ body: { ticket, framed } }, reply) => {
      const holder = await redeemTicket(school.store, ticket);
      if ("preview" in holder) {
        const { school: own, arrival } = await openPreview(school, holder.preview);
        await previews.host(own, arrival.code);
        return reply.code(201).send(arrival);
      }
      if (!framed && holder.as === "staff") setBriefTeacherCookie(reply, holder.token);
      else if (!framed) clearTeacherCookie(reply);
      return reply.code(201).send(holder);
    },
  );
};

export const newTabRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.post(
    "/teacher/tickets",
    {
      config: { access: "staff" },
      schema: { summary: "Get a ticket to go on in a new tab", response: { 201: ticketSchema } },
    },
    async (request, reply) => reply.code(201).send({ ticket: await ticketForNewTab(school.store, teacherOf(request)) }),
  );
};
