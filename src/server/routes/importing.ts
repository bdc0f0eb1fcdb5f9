import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { confirmImport } from "../../classes/editing/importing/confirm.ts";
import {
  IMPORT_LIMITS,
  type PendingImport,
  PendingImports,
  viewImport,
} from "../../classes/editing/importing/pending.ts";
import { findImportedMedia, previewImport } from "../../classes/editing/importing/review.ts";
import * as shapes from "../../classes/editing/importing/views.ts";
import { TEACHERS_MEDIA } from "../../classes/editing/media.ts";
import { courseParamsSchema, draftSchema, pathQuerySchema, previewSchema } from "../../classes/editing/views.ts";
import type { School } from "../../classes/school.ts";
import { MEGABYTE } from "../../files/file-error.ts";
import { acceptFiles, bytesOf } from "../file-bodies.ts";
import { MAX_TEXT_BODY_BYTES } from "../limits.ts";
import { noContent } from "../openapi.ts";
import { mediaHeaders } from "../send-media.ts";
import { teacherToken } from "../teacher-cookie.ts";

const IMPORT = "/teacher/imports/:id";
const params = shapes.importParamsSchema;
const config = { access: "teach" } as const;
const accepted = { 202: shapes.importStateSchema };

const uploadRoutes: FastifyPluginAsyncZod<{ imports: PendingImports }> = async (app, { imports }) => {
  const options = { config, bodyLimit: IMPORT_LIMITS.megabytes * MEGABYTE };
  const schema = { querystring: shapes.importQuerySchema, response: accepted };
  const begin = (request: FastifyRequest, name: string, course?: string): Promise<shapes.ImportState> =>
    imports.begin(teacherToken(request), { name, course, bytes: bytesOf(request) }).then(viewImport);

  acceptFiles(app);

  app.post(
    "/teacher/imports",
    { ...options, schema: { ...schema, summary: "Upload a question bank for a new course" } },
    async (request, reply) => reply.code(202).send(await begin(request, request.query.name)),
  );

  app.post(
    "/teacher/courses/:course/draft/imports",
    { ...options, schema: { ...schema, summary: "Upload a question bank for a draft", params: courseParamsSchema } },
    async (request, reply) => reply.code(202).send(await begin(request, request.query.name, request.params.course)),
  );
};

export const importRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const imports = new PendingImports(school, (err) => app.log.error({ err }, "import failed"));
  const pendingOf = (request: FastifyRequest): Promise<PendingImport> =>
    imports.find(teacherToken(request), (request.params as { id: string }).id);

  await app.register(uploadRoutes, { imports });

  app.get(
    IMPORT,
    { config, schema: { summary: "Review an uploaded bank", params, response: { 200: shapes.importStateSchema } } },
    (request) => pendingOf(request).then(viewImport),
  );

  app.put(
    IMPORT,
    { config, schema: { summary: "Read a bank again", params, body: shapes.rereadRequestSchema, response: accepted } },
    async (request, reply) => {
      const pending = await imports.reread(teacherToken(request), request.params.id, request.body.encoding);
      return reply.code(202).send(viewImport(pending));
    },
  );

  app.delete(
    IMPORT,
    { config, schema: { summary: "Cancel an import", params, response: { 204: noContent } } },
    async (request, reply) => {
      await imports.drop(await pendingOf(request));
      return reply.code(204).send();
    },
  );

  app.get(
    `${IMPORT}/preview`,
    {
      config,
      schema: {
        summary: "Preview a bank's topic",
        params,
        querystring: pathQuerySchema,
        response: { 200: previewSchema },
      },
    },
    async (request) => previewImport(await pendingOf(request), request.query.path),
  );

  app.post(
    `${IMPORT}/confirm`,
    {
      config,
      bodyLimit: MAX_TEXT_BODY_BYTES,
      schema: {
        summary: "Confirm an import",
        params,
        body: shapes.confirmRequestSchema,
        response: { 200: draftSchema },
      },
    },
    async (request) => {
      const pending = await pendingOf(request);
      const draft = await confirmImport(school, teacherToken(request), pending, request.body);
      await imports.drop(pending);
      return draft;
    },
  );

  app.get<{ Params: { name: string } }>(
    `${IMPORT}/media/:name`,
    { config, schema: { hide: true } },
    async (request, reply) => {
      const { name } = request.params;
      const bytes = await findImportedMedia(await pendingOf(request), name);
      if (!bytes) return reply.redirect(TEACHERS_MEDIA + encodeURIComponent(name));
      return reply.headers(mediaHeaders(name)).send(Buffer.from(bytes));
    },
  );
};
