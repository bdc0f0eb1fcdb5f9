import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { Desk } from "../../classes/editing/desk.ts";
import { courseIdFor, uploadCourse, uploadIntoDraft } from "../../classes/editing/drafts.ts";
import { saveBytes } from "../../classes/editing/files.ts";
import { findTeachersMedia } from "../../classes/editing/media.ts";
import { moodleExportSchema } from "../../classes/editing/moodle.ts";
import { FILE_MEGABYTES } from "../../classes/editing/paths.ts";
import { findVersion } from "../../classes/editing/publishing.ts";
import { onThread } from "../../classes/editing/threads.ts";
import * as shapes from "../../classes/editing/views.ts";
import { MAX_ZIP_MEGABYTES, writeZip } from "../../classes/editing/zip.ts";
import type { School } from "../../classes/school.ts";
import { MEGABYTE } from "../../files/file-error.ts";
import { type Manifest, readWhole } from "../../store/files.ts";
import { versionFiles } from "../../store/versions.ts";
import { acceptFiles, bytesOf } from "../file-bodies.ts";
import { sendMedia } from "../send-media.ts";
import { deskOf, teacherToken } from "../teacher-cookie.ts";

const COURSE = "/teacher/courses/:course";
const params = shapes.courseParamsSchema;
const zip = { 200: { description: "The course's folder.", content: { "application/zip": { schema: z.unknown() } } } };

/** The routes whose bodies or replies are files. */
export const transferRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const { db } = school.store;
  const bodyLimit = MAX_ZIP_MEGABYTES * MEGABYTE;
  const sendZip = (reply: FastifyReply, course: string, label: string, files: Manifest): FastifyReply => {
    const name = encodeURIComponent(`${course}-${label}.zip`).replace(/['()*]/g, "_");
    reply.type("application/zip").header("content-disposition", `attachment; filename*=UTF-8''${name}`);
    return reply.send(Readable.from(writeZip(db, course, files), { objectMode: false }));
  };

  acceptFiles(app);

  app.post(
    "/teacher/courses",
    {
      bodyLimit,
      schema: {
        summary: "Upload a zip as a new course's draft",
        querystring: shapes.newCourseQuerySchema,
        response: { 201: shapes.uploadSchema },
      },
    },
    async (request, reply) => {
      const desk = await Desk.open(school, teacherToken(request), courseIdFor(request.query.name));
      return reply.code(201).send(await uploadCourse(desk, bytesOf(request)));
    },
  );

  app.put(
    `${COURSE}/draft/zip`,
    {
      bodyLimit,
      schema: {
        summary: "Replace a draft's files with a zip's",
        params,
        querystring: shapes.revisionQuerySchema,
        response: { 200: shapes.uploadSchema },
      },
    },
    async (request) => uploadIntoDraft(await deskOf(school, request), bytesOf(request), request.query.revision),
  );

  app.put(
    `${COURSE}/draft/media`,
    {
      bodyLimit: FILE_MEGABYTES.media * MEGABYTE,
      schema: {
        summary: "Add or replace an image or another file",
        params,
        querystring: shapes.mediaQuerySchema,
        response: { 200: shapes.draftFileSchema },
      },
    },
    async (request) =>
      saveBytes(await deskOf(school, request), request.query.path, bytesOf(request), request.query.revision ?? null),
  );

  app.get(
    `${COURSE}/draft/zip`,
    { schema: { summary: "Download a draft", params, response: zip } },
    async (request, reply) => {
      const { id, files } = await (await deskOf(school, request)).draft();
      return sendZip(reply, id, "draft", files);
    },
  );

  app.get(
    `${COURSE}/draft/moodle`,
    { schema: { summary: "Export a draft as Moodle XML", params, response: { 200: moodleExportSchema } } },
    async (request) => {
      const files = new Map<string, Uint8Array>();
      const draft = await (await deskOf(school, request)).draft();
      for (const [path, file] of draft.files) files.set(path, await readWhole(db, file));
      return onThread("draftToMoodle", files);
    },
  );

  app.get(
    `${COURSE}/versions/:version/zip`,
    { schema: { summary: "Download a version", params: shapes.versionParamsSchema, response: zip } },
    async (request, reply) => {
      const { id, number } = await findVersion(await deskOf(school, request), request.params.version);
      return sendZip(reply, request.params.course, `v${number}`, await versionFiles(db, id));
    },
  );

  app.get<{ Params: { name: string } }>("/teacher/media/:name", { schema: { hide: true } }, async (request, reply) => {
    const file = await findTeachersMedia(db, teacherToken(request), request.params.name);
    // No shared cache may keep a draft's media.
    return sendMedia(db, reply.header("cache-control", "private, max-age=3600"), request.params.name, file);
  });
};
