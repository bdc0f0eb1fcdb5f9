import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { endComparison, readComparison, startComparison } from "../../classes/comparison/comparison.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import { comparisonSchema, endRequestSchema, splitRequestSchema } from "../comparison-api.ts";

const PATH = "/teacher/classes/:code/comparison";
const config = { access: "teach" } as const;
const common = { params, response: { 200: comparisonSchema } };

export const comparisonRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.get(PATH, { config, schema: { summary: "Compare the halves of a split class", ...common } }, (request) =>
    readComparison(school, staffOf(request)),
  );

  app.post(
    PATH,
    { config, schema: { summary: "Split the class between two policies", ...common, body: splitRequestSchema } },
    (request) => startComparison(school, staffOf(request), request.body),
  );

  app.post(
    `${PATH}/end`,
    { config, schema: { summary: "End the split", ...common, body: endRequestSchema } },
    (request) => endComparison(school, staffOf(request), request.body.keep),
  );
};
