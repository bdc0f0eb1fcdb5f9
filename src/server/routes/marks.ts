import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { attemptsQuerySchema } from "../../classes/editing/views.ts";
import { describeQuestion, fixKey, listReports, setQuestion, writeFeedback } from "../../classes/marks/questions.ts";
import { overrideMark, previewRegrade, regradeQuestion } from "../../classes/marks/remark.ts";
import { resetTopic } from "../../classes/marks/reset.ts";
import { readTimeline } from "../../classes/marks/timeline.ts";
import * as shapes from "../../classes/marks/views.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { learnerParamsSchema, codeParamsSchema as params } from "../api.ts";
import { noContent } from "../openapi.ts";

const CLASS = "/teacher/classes/:code";
const LEARNER = `${CLASS}/learners/:learner`;
const assist = { access: "assist" } as const;
const outcome = { 200: shapes.outcomeSchema };
const detail = { 200: shapes.questionDetailSchema };
const done = { 204: noContent };

export const markRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.get(
    `${LEARNER}/timeline`,
    {
      config: assist,
      schema: {
        summary: "Read a learner's timeline",
        params: learnerParamsSchema,
        querystring: attemptsQuerySchema,
        response: { 200: shapes.timelineSchema },
      },
    },
    (request) => readTimeline(school, staffOf(request), request.params.learner, request.query.before),
  );

  app.post(
    `${LEARNER}/overrides`,
    {
      config: assist,
      schema: {
        summary: "Override a mark",
        params: learnerParamsSchema,
        body: shapes.overrideRequestSchema,
        response: outcome,
      },
    },
    (request) => overrideMark(school, staffOf(request), request.params.learner, request.body),
  );

  app.post(
    `${LEARNER}/resets`,
    {
      config: assist,
      schema: {
        summary: "Reset a topic for a learner",
        params: learnerParamsSchema,
        body: shapes.resetRequestSchema,
        response: done,
      },
    },
    async (request, reply) => {
      await resetTopic(school, staffOf(request), request.params.learner, request.body);
      return reply.code(204).send();
    },
  );

  app.get(
    `${CLASS}/reports`,
    {
      config: assist,
      schema: {
        summary: "List reported, paused and rekeyed questions",
        params,
        response: { 200: shapes.reportsSchema },
      },
    },
    (request) => listReports(school, staffOf(request)),
  );

  app.get(
    `${CLASS}/question`,
    {
      config: assist,
      schema: {
        summary: "Get a question, with its reports and answers",
        params,
        querystring: shapes.questionRefSchema,
        response: detail,
      },
    },
    (request) => describeQuestion(school, staffOf(request), request.query.question),
  );

  app.post(
    `${CLASS}/question/pause`,
    { schema: { summary: "Pause or resume a question", params, body: shapes.pauseRequestSchema, response: done } },
    async (request, reply) => {
      await setQuestion(school, staffOf(request), request.body.question, request.body.paused ? "paused" : "resumed");
      return reply.code(204).send();
    },
  );

  app.post(
    `${CLASS}/question/dismiss`,
    { schema: { summary: "Close a question's reports", params, body: shapes.questionRefSchema, response: done } },
    async (request, reply) => {
      await setQuestion(school, staffOf(request), request.body.question, "dismissed");
      return reply.code(204).send();
    },
  );

  app.post(
    `${CLASS}/question/key`,
    {
      schema: { summary: "Publish a new key for a question", params, body: shapes.keyRequestSchema, response: detail },
    },
    (request) => fixKey(school, staffOf(request), request.body),
  );

  app.post(
    `${CLASS}/question/feedback`,
    {
      schema: {
        summary: "Publish feedback for a wrong answer",
        params,
        body: shapes.feedbackRequestSchema,
        response: detail,
      },
    },
    (request) => writeFeedback(school, staffOf(request), request.body),
  );

  app.post(
    `${CLASS}/regrades/preview`,
    {
      schema: {
        summary: "Whom would a regrade affect?",
        params,
        body: shapes.regradePreviewRequestSchema,
        response: outcome,
      },
    },
    (request) => previewRegrade(school, staffOf(request), request.body),
  );

  app.post(
    `${CLASS}/regrades`,
    {
      schema: {
        summary: "Regrade a question by its present key",
        params,
        body: shapes.regradeRequestSchema,
        response: outcome,
      },
    },
    (request) => regradeQuestion(school, staffOf(request), request.body),
  );
};
