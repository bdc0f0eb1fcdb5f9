import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { isKnownDevice, issueDeviceToken } from "../../classes/devices.ts";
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
import {
  type SignInRequest,
  setupRequestSchema,
  setupStatusSchema,
  signInRequestSchema,
  teacherSchema,
} from "../api.ts";
import { limitGuesses } from "../guesses.ts";
import { LIMITS } from "../limits.ts";
import { documentAccess } from "../openapi.ts";
import { deviceToken, refuseCrossSite, setDeviceCookie, setTeacherCookie } from "../teacher-cookie.ts";

export const teacherSignInRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school: { store } }) => {
  const config = { rateLimit: LIMITS.passwordsByAddress };
  const response = { 201: teacherSchema };
  documentAccess(app, "public");
  app.addHook("onRequest", refuseCrossSite);

  async function welcome(reply: FastifyReply, { token, name, role }: StaffSession): Promise<void> {
    setTeacherCookie(reply, token);
    setDeviceCookie(reply, await issueDeviceToken(store.db, name));
    await reply.code(201).send({ name, role });
  }

  /** Tries are counted by address, but a browser that has signed in before cannot be locked out by its neighbours. */
  async function sourceOf(request: FastifyRequest): Promise<string> {
    const token = deviceToken(request);
    const isKnown = token && (await isKnownDevice(store.db, (request.body as SignInRequest).name, token));
    return isKnown ? token : normalizeIP(request.ip);
  }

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
    {
      config: { rateLimit: { ...LIMITS.passwordsByAddress, hook: "preHandler", keyGenerator: sourceOf } },
      schema: { summary: "Sign in as a teacher", body: signInRequestSchema, response },
    },
    async (request, reply) => {
      const { name, password } = request.body;
      const source = await sourceOf(request);
      const byName = { ...LIMITS.passwordsByName, key: `${source} ${signInName(name)}` };
      const session = await limitGuesses(store, { ...LIMITS.passwordsByAddress, key: source }, () =>
        limitGuesses(store, byName, () => signInTeacher(store, name, password)),
      );
      return welcome(reply, session);
    },
  );
};
