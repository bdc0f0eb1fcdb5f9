import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { endSession } from "../../classes/accounts.ts";
import type { School } from "../../classes/school.ts";
import { guardStaffRoutes, teacherOf } from "../access.ts";
import { teacherSchema } from "../api.ts";
import { newTabRoutes } from "../lti/arrival.ts";
import { classLmsRoutes } from "../lti/class-lms.ts";
import { pickerRoutes } from "../lti/picker-routes.ts";
import { platformRoutes } from "../lti/platform-routes.ts";
import { noContent } from "../openapi.ts";
import { clearTeacherCookie } from "../teacher-cookie.ts";
import type { Trials } from "../trials.ts";
import { assignmentRoutes } from "./assignments.ts";
import { classRoutes } from "./classes.ts";
import { comparisonRoutes } from "./comparison.ts";
import { draftRoutes } from "./drafts.ts";
import { gradeRoutes } from "./grades.ts";
import { importRoutes } from "./importing.ts";
import { insightRoutes } from "./insights.ts";
import { markRoutes } from "./marks.ts";
import { openAnswerRoutes } from "./open-answers.ts";
import { privacyRoutes } from "./privacy.ts";
import { publishingRoutes } from "./publishing.ts";
import { rosterRoutes } from "./roster.ts";
import { staffRoutes } from "./staff.ts";
import { steeringRoutes } from "./steering.ts";
import { transferRoutes } from "./transfers.ts";

/** Every route for signed-in staff is registered here, behind one guard. */
export const teacherRoutes: FastifyPluginAsyncZod<{ school: School; trials: Trials }> = async (
  app,
  { school, trials },
) => {
  guardStaffRoutes(app, school);

  for (const routes of [
    assignmentRoutes,
    gradeRoutes,
    openAnswerRoutes,
    draftRoutes,
    transferRoutes,
    staffRoutes,
    newTabRoutes,
    rosterRoutes,
    privacyRoutes,
    markRoutes,
    importRoutes,
    insightRoutes,
    comparisonRoutes,
    steeringRoutes,
    classLmsRoutes,
    classRoutes,
  ])
    await app.register(routes, { school });
  for (const routes of [platformRoutes, pickerRoutes]) await app.register(routes);
  await app.register(publishingRoutes, { school, trials });

  app.get(
    "/teacher/session",
    { config: { access: "staff" }, schema: { summary: "Who am I?", response: { 200: teacherSchema } } },
    teacherOf,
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
};
