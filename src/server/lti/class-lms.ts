import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { forgetColumn, resendGrades, syncRosterNow } from "../../classes/lti/services/actions.ts";
import { readLms } from "../../classes/lti/services/report.ts";
import { LmsRunner } from "../../classes/lti/services/runner.ts";
import { type ClassLms, classLmsSchema, resendRequestSchema } from "../../classes/lti/services/views.ts";
import type { School } from "../../classes/school.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";

const PATH = "/teacher/classes/:code/lms";
const config = { access: "teach" } as const;
const common = { params, response: { 200: classLmsSchema } };

/** A linked class's grades and roster, and the runner that keeps them moving while the server listens. */
export const classLmsRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const runner = new LmsRunner(school, (error) => app.log.error({ err: error }, "work for an LMS failed"));
  app.addHook("onListen", async () => runner.start());
  app.addHook("onClose", () => runner.stop());

  const read = (request: FastifyRequest): Promise<ClassLms> => readLms(school, staffOf(request));

  app.get(PATH, { config, schema: { summary: "See what was sent to the LMS", ...common } }, read);

  app.post(
    `${PATH}/resend`,
    { config, schema: { summary: "Send grades to the LMS again", ...common, body: resendRequestSchema } },
    (request) => resendGrades(school, staffOf(request), request.body).then(() => read(request)),
  );

  app.post(`${PATH}/roster`, { config, schema: { summary: "Read the LMS's roster now", ...common } }, (request) =>
    syncRosterNow(school, staffOf(request)).then(() => read(request)),
  );

  app.delete(
    `${PATH}/columns/:column`,
    {
      config,
      schema: { summary: "Stop sending grades to a column", ...common, params: params.extend({ column: z.string() }) },
    },
    (request) => forgetColumn(school, staffOf(request), request.params.column).then(() => read(request)),
  );
};
