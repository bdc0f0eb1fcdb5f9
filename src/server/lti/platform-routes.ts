import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { checkPlatform } from "../../classes/lti/registration/checks.ts";
import { inviteLms } from "../../classes/lti/registration/dynamic.ts";
import { Registrar } from "../../classes/lti/registration/manage.ts";
import { readOverview } from "../../classes/lti/registration/overview.ts";
import * as shapes from "../../classes/lti/registration/views.ts";
import { teacherOf } from "../access.ts";
import { noContent } from "../openapi.ts";

const LTI = "/teacher/lti";
const ONE = `${LTI}/platforms/:platform`;
const params = z.object({ platform: z.string() });
const config = { access: "administer" } as const;
const done = { 204: noContent };

export const platformRoutes: FastifyPluginAsyncZod = async (app) => {
  const { tool } = app;

  /** Adds a route that changes one platform. */
  function changing<Body>(
    method: "PUT" | "POST" | "DELETE",
    path: string,
    schema: { summary: string; body?: z.ZodType<Body> },
    change: (registrar: Registrar, platform: string, body: Body) => Promise<void>,
  ): void {
    app.route({
      method,
      url: ONE + path,
      config,
      schema: { ...schema, params, response: done },
      async handler(request, reply) {
        await change(new Registrar(tool.school, teacherOf(request)), request.params.platform, request.body as Body);
        return reply.code(204).send();
      },
    });
  }

  app.get(
    LTI,
    { config, schema: { summary: "List platforms, keys and launches", response: { 200: shapes.overviewSchema } } },
    (request) => readOverview(tool, teacherOf(request)),
  );

  app.post(
    `${LTI}/invitations`,
    { config, schema: { summary: "Make a registration address", response: { 201: shapes.registrationAddressSchema } } },
    async (request, reply) => reply.code(201).send(await inviteLms(tool, teacherOf(request))),
  );

  app.post(
    `${LTI}/keys`,
    { config, schema: { summary: "Sign with a new key", body: shapes.rotationSchema, response: done } },
    async (request, reply) => {
      await new Registrar(tool.school, teacherOf(request)).rotateKey(request.body.revoke);
      return reply.code(204).send();
    },
  );

  app.post(
    `${LTI}/platforms`,
    {
      config,
      schema: {
        summary: "Register an LMS by hand",
        body: shapes.platformRequestSchema,
        response: { 201: z.object({ id: z.string() }) },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await new Registrar(tool.school, teacherOf(request)).add(request.body)),
  );

  changing("PUT", "", { summary: "Change an LMS", body: shapes.platformRequestSchema }, (registrar, id, body) =>
    registrar.edit(id, body),
  );
  changing("DELETE", "", { summary: "Remove an LMS" }, (registrar, id) => registrar.remove(id));
  changing(
    "POST",
    "/deployments",
    { summary: "Approve a deployment", body: shapes.deploymentSchema },
    (registrar, id, body) => registrar.approve(id, body.deployment),
  );
  changing("PUT", "/offers", { summary: "Offer courses to an LMS", body: shapes.offersSchema }, (registrar, id, body) =>
    registrar.offer(id, body.courses),
  );
  changing(
    "PUT",
    "/enabled",
    { summary: "Enable or disable an LMS", body: shapes.enabledSchema },
    (registrar, id, body) => registrar.setEnabled(id, body.enabled),
  );

  app.post(
    `${ONE}/checks`,
    {
      config,
      schema: { summary: "Test launch, roster and grades", params, response: { 200: shapes.checksSchema } },
    },
    (request) => checkPlatform(tool.school, teacherOf(request), request.params.platform),
  );
};
