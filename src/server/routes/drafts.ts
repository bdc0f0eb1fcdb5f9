import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { draftProblems, previewFile } from "../../classes/editing/checks.ts";
import { discardDraft, listDrafts, viewDraft } from "../../classes/editing/drafts.ts";
import { deleteFile, readText, renameFile, saveText } from "../../classes/editing/files.ts";
import * as shapes from "../../classes/editing/views.ts";
import type { School } from "../../classes/school.ts";
import { saveConflictSchema } from "../editing-api.ts";
import { MAX_TEXT_BODY_BYTES as bodyLimit } from "../limits.ts";
import { noContent } from "../openapi.ts";
import { deskOf, teacherToken } from "../teacher-cookie.ts";

const DRAFT = "/teacher/courses/:course/draft";
const params = shapes.courseParamsSchema;

export const draftRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const saved = { 200: shapes.draftFileSchema, 409: saveConflictSchema };

  app.get(
    "/teacher/drafts",
    { schema: { summary: "List the courses that can be edited", response: { 200: shapes.draftListSchema } } },
    (request) => listDrafts(school.store.db, teacherToken(request)),
  );

  app.get(
    DRAFT,
    { schema: { summary: "List a draft's files", params, response: { 200: shapes.draftSchema } } },
    async (request) => viewDraft(await (await deskOf(school, request)).draft()),
  );

  app.delete(
    DRAFT,
    {
      schema: {
        summary: "Discard a draft",
        params,
        querystring: shapes.revisionQuerySchema,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await discardDraft(await deskOf(school, request), request.query.revision);
      return reply.code(204).send();
    },
  );

  app.get(
    `${DRAFT}/file`,
    {
      schema: {
        summary: "Read a text file",
        params,
        querystring: shapes.pathQuerySchema,
        response: { 200: shapes.textFileSchema },
      },
    },
    async (request) => readText(await deskOf(school, request), request.query.path),
  );

  app.put(
    `${DRAFT}/file`,
    {
      bodyLimit,
      schema: { summary: "Save or add a text file", params, body: shapes.saveRequestSchema, response: saved },
    },
    async (request) => saveText(await deskOf(school, request), request.body),
  );

  app.delete(
    `${DRAFT}/file`,
    { schema: { summary: "Delete a file", params, querystring: shapes.fileQuerySchema, response: { 204: noContent } } },
    async (request, reply) => {
      await deleteFile(await deskOf(school, request), request.query.path, request.query.revision);
      return reply.code(204).send();
    },
  );

  app.post(
    `${DRAFT}/rename`,
    { schema: { summary: "Rename or move a file", params, body: shapes.renameRequestSchema, response: saved } },
    async (request) => renameFile(await deskOf(school, request), request.body),
  );

  app.get(
    `${DRAFT}/problems`,
    { schema: { summary: "Check a draft", params, response: { 200: shapes.draftProblemsSchema } } },
    async (request) => draftProblems(await deskOf(school, request)),
  );

  app.post(
    `${DRAFT}/preview`,
    {
      bodyLimit,
      schema: {
        summary: "Preview an unsaved file",
        params,
        body: shapes.previewRequestSchema,
        response: { 200: shapes.previewSchema },
      },
    },
    async (request) => previewFile(await deskOf(school, request), request.body),
  );
};
