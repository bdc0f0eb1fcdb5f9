import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { readEvidence } from "../../classes/insights/evidence.ts";
import { learnedScreen } from "../../classes/insights/learned.ts";
import { classScreen, heatMapScreen, questionScreen } from "../../classes/insights/screens.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import { classInsightsSchema, heatMapSchema, questionInsightsSchema } from "../insights-api.ts";
import { learnedSchema } from "../learned-api.ts";

const SCREENS = [
  { path: "class", summary: "What does the class need?", shape: classInsightsSchema, show: classScreen },
  { path: "heat-map", summary: "Get each learner's state in each topic", shape: heatMapSchema, show: heatMapScreen },
  { path: "questions", summary: "How does each question do?", shape: questionInsightsSchema, show: questionScreen },
  { path: "learned", summary: "What has the tutor learned?", shape: learnedSchema, show: learnedScreen },
];

export const insightRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  for (const { path, summary, shape, show } of SCREENS) {
    app.get(
      `/teacher/classes/:code/insights/${path}`,
      { config: { access: "assist" }, schema: { summary, params, response: { 200: shape } } },
      async (request) => show(await readEvidence(school, staffOf(request))),
    );
  }
};
