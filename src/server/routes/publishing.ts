import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { listAttempts } from "../../classes/attempts.ts";
import { draftChanges, listVersions, publishDraft, restoreVersion } from "../../classes/editing/publishing.ts";
import * as shapes from "../../classes/editing/views.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema } from "../api.ts";
import { deskOf } from "../teacher-cookie.ts";
import type { Trials } from "../trials.ts";

const COURSE = "/teacher/courses/:course";
const params = shapes.courseParamsSchema;

export const publishingRoutes: FastifyPluginAsyncZod<{ school: School; trials: Trials }> = async (
  app,
  { school, trials },
) => {
  const response = { 201: shapes.versionSchema };

  app.get(
    `${COURSE}/draft/changes`,
    {
      schema: {
        summary: "What would publishing change, and for whom?",
        params,
        response: { 200: shapes.changesSchema },
      },
    },
    async (request) => draftChanges(await deskOf(school, request)),
  );

  app.post(
    `${COURSE}/versions`,
    { schema: { summary: "Publish the draft", params, body: shapes.publishRequestSchema, response } },
    async (request, reply) => reply.code(201).send(await publishDraft(await deskOf(school, request), request.body)),
  );

  app.get(
    `${COURSE}/versions`,
    { schema: { summary: "List the versions, newest first", params, response: { 200: shapes.versionListSchema } } },
    async (request) => ({ versions: await listVersions(await deskOf(school, request)) }),
  );

  app.post(
    `${COURSE}/versions/:version/restore`,
    {
      schema: {
        summary: "Publish an old version again",
        params: shapes.versionParamsSchema,
        body: shapes.restoreRequestSchema,
        response,
      },
    },
    async (request, reply) => {
      const desk = await deskOf(school, request);
      return reply.code(201).send(await restoreVersion(desk, request.params.version, request.body.published));
    },
  );

  app.post(
    `${COURSE}/trials`,
    {
      schema: {
        summary: "View the course as a learner",
        params,
        body: shapes.trialRequestSchema,
        response: { 201: shapes.trialSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await trials.start(await deskOf(school, request), request.body)),
  );

  app.get(
    "/teacher/classes/:code/learners/:learner/attempts",
    {
      config: { access: "assist" },
      schema: {
        summary: "List a learner's attempts, each with the version that was answered",
        params: codeParamsSchema.extend({ learner: z.string().describe("The learner's id.") }),
        querystring: shapes.attemptsQuerySchema,
        response: { 200: shapes.attemptsSchema },
      },
    },
    (request) => listAttempts(school, staffOf(request), { ...request.params, ...request.query }),
  );
};
