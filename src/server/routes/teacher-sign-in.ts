import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { acceptInvitation, findInvited } from "../../classes/people/password-links.ts";
import { acceptRequestSchema, invitationRequestSchema } from "../../classes/people/views.ts";
import type { School } from "../../classes/school.ts";
import {
  createFirstTeacher,
  needsSetup,
  type StaffSession,
  signInName,
  signInTeacher,
} from "../../classes/teachers.ts";
import { setupRequestSchema, setupStatusSchema, signInRequestSchema, teacherSchema } from "../api.ts";
import { limitGuesses } from "../guesses.ts";
import { LIMITS } from "../limits.ts";
import { documentAccess } from "../openapi.ts";
import { refuseCrossSite, setTeacherCookie } from "../teacher-cookie.ts";

function welcome(reply: FastifyReply, { token, name, role }: StaffSession): FastifyReply {
  setTeacherCookie(reply, token);
  return reply.code(201).send({ name, role });
}

export const teacherSignInRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school: { store } }) => {
  const config = { rateLimit: LIMITS.passwordsByAddress };
  const response = { 201: teacherSchema };
  documentAccess(app, "public");
  app.addHook("onRequest", refuseCrossSite);

  app.get(
    "/setup",
    { schema: { summary: "Is there no teacher yet?", response: { 200: setupStatusSchema } } },
    async () => ({ needed: await needsSetup(store.db) }),
  );

  app.post(
    "/setup",
    { config, schema: { summary: "Make the first teacher, and sign in", body: setupRequestSchema, response } },
    async ({ body }, reply) => welcome(reply, await createFirstTeacher(store, body.token, body.name, body.password)),
  );

  app.post(
    "/invitation",
    {
      config,
      schema: {
        summary: "Whose password link is this?",
        body: invitationRequestSchema,
        response: { 200: teacherSchema },
      },
    },
    ({ body }) => findInvited(store.db, body.token),
  );

  app.post(
    "/invitation/password",
    { config, schema: { summary: "Choose a password with a link, and sign in", body: acceptRequestSchema, response } },
    async ({ body }, reply) => welcome(reply, await acceptInvitation(store, body)),
  );

  app.post(
    "/teacher/session",
    { config, schema: { summary: "Sign in as a teacher", body: signInRequestSchema, response } },
    async (request, reply) => {
      const { name, password } = request.body;
      const address = normalizeIP(request.ip);
      // With the address in the key, a stranger elsewhere cannot lock a teacher out.
      const byName = { ...LIMITS.passwordsByName, key: `${address} ${signInName(name)}` };
      const session = await limitGuesses(store, reply, { ...LIMITS.passwordsByAddress, key: address }, () =>
        limitGuesses(store, reply, byName, () => signInTeacher(store, name, password)),
      );
      return welcome(reply, session);
    },
  );
};
