import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { readAudit } from "../../classes/people/audit.ts";
import { issueInvitations, replaceWayIn } from "../../classes/people/invitations.ts";
import { mergeLearners } from "../../classes/people/merge.ts";
import { readRoster, setOpenJoining, setSection } from "../../classes/people/places.ts";
import { importRoster, previewRoster } from "../../classes/people/roster.ts";
import { MAX_ROSTER_MEGABYTES } from "../../classes/people/roster-file.ts";
import * as shapes from "../../classes/people/views.ts";
import type { School } from "../../classes/school.ts";
import { MEGABYTE } from "../../files/file-error.ts";
import { staffOf } from "../access.ts";
import { learnerParamsSchema, codeParamsSchema as params, privateLinkSchema } from "../api.ts";
import { acceptFiles, bytesOf } from "../file-bodies.ts";
import { noContent } from "../openapi.ts";

const CLASS = "/teacher/classes/:code";
const done = { 204: noContent };
const csv = { description: "Name, email, section and link.", content: { "text/csv": { schema: z.string() } } };

const rosterFileRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const bodyLimit = MAX_ROSTER_MEGABYTES * MEGABYTE;
  const schema = {
    params,
    description: "The body is the CSV or xlsx file.",
    response: { 200: shapes.rosterPlanSchema },
  };
  acceptFiles(app);

  app.post(
    `${CLASS}/roster/preview`,
    { bodyLimit, schema: { ...schema, summary: "What would importing a roster change?" } },
    (request) => previewRoster(school.store.db, staffOf(request), bytesOf(request)),
  );

  app.post(`${CLASS}/roster`, { bodyLimit, schema: { ...schema, summary: "Import a roster" } }, (request) =>
    importRoster(school, staffOf(request), bytesOf(request)),
  );
};

export const rosterRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const { store } = school;
  await app.register(rosterFileRoutes, { school });

  app.get(
    `${CLASS}/roster`,
    {
      config: { access: "assist" },
      schema: { summary: "List the learners", params, response: { 200: shapes.rosterSchema } },
    },
    (request) => readRoster(store.db, staffOf(request)),
  );

  app.post(
    `${CLASS}/invitations`,
    { schema: { summary: "Make a link for each learner who has not come in", params, response: { 201: csv } } },
    async (request, reply) => {
      const staff = staffOf(request);
      // Behind a proxy, only the browser knows the address that learners use.
      const text = await issueInvitations(
        store,
        staff,
        request.headers.origin ?? `${request.protocol}://${request.host}`,
      );
      reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="${staff.class.code}-invitations.csv"`);
      return reply.code(201).send(`\uFEFF${text}`);
    },
  );

  app.put(
    `${CLASS}/joining`,
    { schema: { summary: "Turn open joining on or off", params, body: shapes.joiningSchema, response: done } },
    async (request, reply) => {
      await setOpenJoining(store, staffOf(request), request.body.open);
      return reply.code(204).send();
    },
  );

  app.post(
    `${CLASS}/learners/:learner/link`,
    {
      schema: {
        summary: "Give a learner a new way in",
        params: learnerParamsSchema,
        response: { 201: privateLinkSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await replaceWayIn(store, staffOf(request), request.params.learner)),
  );

  app.put(
    `${CLASS}/learners/:learner/section`,
    {
      schema: {
        summary: "Set a learner's section",
        params: learnerParamsSchema,
        body: shapes.sectionRequestSchema,
        response: done,
      },
    },
    async (request, reply) => {
      await setSection(store, staffOf(request), request.params.learner, request.body.section);
      return reply.code(204).send();
    },
  );

  app.post(
    `${CLASS}/learners/:learner/merge`,
    {
      schema: {
        summary: "Merge a duplicate into this learner",
        params: learnerParamsSchema,
        body: shapes.mergeRequestSchema,
        response: done,
      },
    },
    async (request, reply) => {
      await mergeLearners(school, staffOf(request), request.params.learner, request.body.duplicate);
      return reply.code(204).send();
    },
  );

  app.get(
    `${CLASS}/audit`,
    { schema: { summary: "List what staff did to a class's people", params, response: { 200: shapes.auditSchema } } },
    async (request) => ({ entries: await readAudit(store.db, staffOf(request).class.id) }),
  );
};
