import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { listOpenAnswers } from "../../classes/open-answers.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import { openAnswersSchema } from "../open-answers-api.ts";

/** Part of the teacher's routes, which check who is asking. */
export const openAnswerRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.get(
    "/teacher/classes/:code/open-answers",
    {
      config: { access: "assist" },
      schema: { summary: "Read the answers to open questions", params, response: { 200: openAnswersSchema } },
    },
    async (request) => ({
      questions: await listOpenAnswers(school, staffOf(request)),
    }),
  );
};
