import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { issueDeviceToken } from "../../classes/devices.ts";
import {
  addAssistant,
  listClassStaff,
  removeAssistant,
  setAssistantSections,
} from "../../classes/people/assistants.ts";
import { readAudit } from "../../classes/people/audit.ts";
import { handOver } from "../../classes/people/ownership.ts";
import { changePassword } from "../../classes/people/password-links.ts";
import { invite, listPeople, removePerson, resetPassword } from "../../classes/people/staff.ts";
import * as shapes from "../../classes/people/views.ts";
import type { School } from "../../classes/school.ts";
import { staffOf, teacherOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import { limitGuesses } from "../guesses.ts";
import { LIMITS } from "../limits.ts";
import { noContent } from "../openapi.ts";
import { setDeviceCookie, teacherToken } from "../teacher-cookie.ts";

const CLASS = "/teacher/classes/:code";
const personParams = z.object({ person: z.string().describe("The person's id.") });
const assistantParams = params.extend(personParams.shape);
const config = { access: "administer" } as const;
const done = { 204: noContent };
const link = { 201: shapes.passwordLinkSchema };

export const staffRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school: { store } }) => {
  app.get(
    "/teacher/people",
    { config, schema: { summary: "List the staff", response: { 200: shapes.peopleSchema } } },
    async (request) => ({ people: await listPeople(store.db, teacherOf(request)) }),
  );

  app.post(
    "/teacher/people",
    { config, schema: { summary: "Invite a teacher", body: shapes.inviteRequestSchema, response: link } },
    async (request, reply) => reply.code(201).send(await invite(store, teacherOf(request), request.body)),
  );

  app.post(
    "/teacher/people/:person/link",
    { config, schema: { summary: "Make a link to choose a password", params: personParams, response: link } },
    async (request, reply) =>
      reply.code(201).send(await resetPassword(store, teacherOf(request), request.params.person)),
  );

  app.delete(
    "/teacher/people/:person",
    { config, schema: { summary: "Remove a person", params: personParams, response: done } },
    async (request, reply) => {
      await removePerson(store, teacherOf(request), request.params.person);
      return reply.code(204).send();
    },
  );

  app.get(
    "/teacher/audit",
    { config, schema: { summary: "List what was done to accounts", response: { 200: shapes.auditSchema } } },
    async () => ({ entries: await readAudit(store.db, null) }),
  );

  app.put(
    "/teacher/password",
    {
      config: { access: "staff", rateLimit: { ...LIMITS.passwordsByName, keyGenerator: teacherToken } },
      schema: { summary: "Change my password", body: shapes.passwordChangeSchema, response: done },
    },
    async (request, reply) => {
      const limit = { ...LIMITS.passwordsByName, key: teacherToken(request) };
      await limitGuesses(store, limit, () => changePassword(store, teacherOf(request), request.body));
      setDeviceCookie(reply, await issueDeviceToken(store.db, teacherOf(request).name));
      return reply.code(204).send();
    },
  );

  app.put(
    `${CLASS}/teacher`,
    { config, schema: { summary: "Hand a class over", params, body: shapes.handoverSchema, response: done } },
    async (request, reply) => {
      await handOver(store, staffOf(request), request.body.person);
      return reply.code(204).send();
    },
  );

  app.get(
    `${CLASS}/assistants`,
    { schema: { summary: "List a class's staff", params, response: { 200: shapes.classStaffSchema } } },
    (request) => listClassStaff(store.db, staffOf(request)),
  );

  app.post(
    `${CLASS}/assistants`,
    {
      schema: {
        summary: "Add an assistant",
        params,
        body: shapes.assistantRequestSchema,
        response: { 201: shapes.addedAssistantSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await addAssistant(store, staffOf(request), request.body)),
  );

  app.put(
    `${CLASS}/assistants/:person`,
    {
      schema: {
        summary: "Set an assistant's sections",
        params: assistantParams,
        body: shapes.assistantSectionsSchema,
        response: done,
      },
    },
    async (request, reply) => {
      await setAssistantSections(store, staffOf(request), request.params.person, request.body.sections);
      return reply.code(204).send();
    },
  );

  app.delete(
    `${CLASS}/assistants/:person`,
    { schema: { summary: "Remove an assistant", params: assistantParams, response: done } },
    async (request, reply) => {
      await removeAssistant(store, staffOf(request), request.params.person);
      return reply.code(204).send();
    },
  );
};
