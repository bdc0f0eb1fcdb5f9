import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { assign, extend, listAssignments, setTimeZone, unassign } from "../../classes/assignments.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import {
  assignmentRequestSchema,
  assignmentSchema,
  extensionRequestSchema,
  scheduleSchema,
  timeZoneRequestSchema,
} from "../assignments-api.ts";
import { noContent } from "../openapi.ts";

const ALL = "/teacher/classes/:code/assignments";
const ONE = `${ALL}/:assignment`;
const ofOne = { params: params.extend({ assignment: z.string() }), response: { 200: assignmentSchema } };

export const assignmentRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.get(
    ALL,
    {
      config: { access: "assist" },
      schema: { summary: "List the assignments", params, response: { 200: scheduleSchema } },
    },
    (request) => listAssignments(school, staffOf(request)),
  );

  app.post(
    ALL,
    {
      schema: {
        summary: "Set an assignment",
        params,
        body: assignmentRequestSchema,
        response: { 201: assignmentSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await assign(school, staffOf(request), request.body)),
  );

  app.put(ONE, { schema: { summary: "Change an assignment", ...ofOne, body: assignmentRequestSchema } }, (request) =>
    assign(school, staffOf(request), request.body, request.params.assignment),
  );

  app.delete(
    ONE,
    { schema: { summary: "Take an assignment out of the grade", ...ofOne, response: { 204: noContent } } },
    async (request, reply) => {
      await unassign(school, staffOf(request), request.params.assignment);
      return reply.code(204).send();
    },
  );

  app.put(
    `${ONE}/extension`,
    { schema: { summary: "Give a learner or a section more time", ...ofOne, body: extensionRequestSchema } },
    (request) => extend(school, staffOf(request), request.params.assignment, request.body),
  );

  app.put(
    "/teacher/classes/:code/time-zone",
    {
      schema: { summary: "Set the time zone", params, body: timeZoneRequestSchema, response: { 200: scheduleSchema } },
    },
    (request) => setTimeZone(school, staffOf(request), request.body.timeZone),
  );
};
