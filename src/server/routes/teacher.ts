import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { endSession } from "../../classes/accounts.ts";
import {
  type ClassRecord,
  countLearners,
  createClass,
  findClass,
  latestSyllabus,
  listClasses,
} from "../../classes/classes.ts";
import { type ExamRow, listExams, setExam } from "../../classes/exams.ts";
import { type Gradebook, gradebookCsv, readGradebook } from "../../classes/gradebook.ts";
import { listCourses } from "../../classes/publish.ts";
import type { School } from "../../classes/school.ts";
import { startingModel } from "../../classes/warm-start.ts";
import { commonest } from "../../teaching/diagnosis/tally.ts";
import { describeGroups } from "../../teaching/mastery/q-learning/describe.ts";
import { guardStaffRoutes, teacherOf } from "../access.ts";
import {
  classDetailSchema,
  classListSchema,
  classMisconceptionsSchema,
  classSummarySchema,
  courseListSchema,
  examSwitchesSchema,
  groupListSchema,
  newClassRequestSchema,
  codeParamsSchema as params,
  teacherSchema,
} from "../api.ts";
import { noContent } from "../openapi.ts";
import { clearTeacherCookie } from "../teacher-cookie.ts";
import type { Trials } from "../trials.ts";
import { draftRoutes } from "./drafts.ts";
import { openAnswerRoutes } from "./open-answers.ts";
import { publishingRoutes } from "./publishing.ts";
import { transferRoutes } from "./transfers.ts";

export const teacherRoutes: FastifyPluginAsyncZod<{ school: School; trials: Trials }> = async (
  app,
  { school, trials },
) => {
  const { db, transact } = school.store;
  const gradebookOf = ({ id }: ClassRecord): Promise<Gradebook & { exams: ExamRow[] }> =>
    school.withClass(id, async (state, trx) => {
      const gradebook = await readGradebook(trx, id, state);
      return { ...gradebook, exams: listExams(state, gradebook) };
    });

  guardStaffRoutes(app, school);

  for (const routes of [openAnswerRoutes, draftRoutes, transferRoutes]) await app.register(routes, { school });
  await app.register(publishingRoutes, { school, trials });

  app.get(
    "/teacher/session",
    { config: { access: "staff" }, schema: { summary: "Who am I?", response: { 200: teacherSchema } } },
    (request) => ({
      name: teacherOf(request).name,
    }),
  );

  app.delete(
    "/teacher/session",
    { config: { access: "staff" }, schema: { summary: "Sign out", response: { 204: noContent } } },
    async (request, reply) => {
      await endSession(school.store, teacherOf(request).token);
      clearTeacherCookie(reply);
      return reply.code(204).send();
    },
  );

  app.get(
    "/teacher/courses",
    { schema: { summary: "List the published courses", response: { 200: courseListSchema } } },
    async () => ({ courses: await listCourses(db) }),
  );

  app.get(
    "/teacher/classes",
    {
      config: { access: "staff" },
      schema: { summary: "List the classes, newest first", response: { 200: classListSchema } },
    },
    async () => {
      const counts = await countLearners(db);
      const classes = (await listClasses(db)).map((record) => ({ ...record, learners: counts.get(record.id) ?? 0 }));
      return { classes: classes.reverse() };
    },
  );

  app.post(
    "/teacher/classes",
    { schema: { summary: "Open a class", body: newClassRequestSchema, response: { 201: classSummarySchema } } },
    async (request, reply) => {
      const { warmStart, ...wanted } = request.body;
      const model = await startingModel(db, (await latestSyllabus(db, wanted.course)).course, { from: warmStart });
      const code = await transact((trx) => createClass(trx, { ...wanted, model }));
      return reply.code(201).send({ ...(await findClass(db, code)), learners: 0 });
    },
  );

  app.get(
    "/teacher/classes/:code",
    { schema: { summary: "Get each learner's progress", params, response: { 200: classDetailSchema } } },
    async (request) => {
      const record = await findClass(db, request.params.code);
      return { ...record, ...(await gradebookOf(record)) };
    },
  );

  app.post(
    "/teacher/classes/:code/exams/:topic",
    {
      schema: {
        summary: "Show or hide an exam's solutions, or allow retakes",
        params: params.extend({ topic: z.string().describe("The id of the exam's topic.") }),
        body: examSwitchesSchema,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      const { id } = await findClass(db, request.params.code);
      await setExam(school, id, { topic: request.params.topic, ...request.body });
      return reply.code(204).send();
    },
  );

  app.get(
    "/teacher/classes/:code/groups",
    {
      schema: {
        summary: "Describe the groups that Q-learning teaches apart",
        params,
        response: { 200: groupListSchema },
      },
    },
    async (request) => {
      const { id } = await findClass(db, request.params.code);
      return { groups: await school.withClass(id, ({ room }) => describeGroups(room)) };
    },
  );

  app.get(
    "/teacher/classes/:code/misconceptions",
    {
      schema: {
        summary: "List the class's commonest misconceptions",
        params,
        response: { 200: classMisconceptionsSchema },
      },
    },
    async (request) => {
      const { id } = await findClass(db, request.params.code);
      return school.withClass(id, ({ room }) => ({
        topics: room.syllabus.plans.flatMap(({ id: topic, title, diagnosis }) =>
          diagnosis ? { topic, title, ...commonest(diagnosis, room.model.tallies.get(topic)) } : [],
        ),
      }));
    },
  );

  const csv = { description: "One row a learner.", content: { "text/csv": { schema: z.string() } } };
  app.get(
    "/teacher/classes/:code/grades.csv",
    { schema: { summary: "Download the gradebook", params, response: { 200: csv } } },
    async (request, reply) => {
      const record = await findClass(db, request.params.code);
      const text = gradebookCsv(await gradebookOf(record));
      reply.type("text/csv; charset=utf-8").header("content-disposition", `attachment; filename="${record.code}.csv"`);
      // Excel reads UTF-8 only after a byte order mark.
      return `\uFEFF${text}`;
    },
  );
};
