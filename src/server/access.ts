import type { FastifyInstance, FastifyRequest } from "fastify";
import { checkRole, checkSees, type Staff, staffIn } from "../classes/access.ts";
import type { School } from "../classes/school.ts";
import { authenticateTeacher, type StaffSession } from "../classes/teachers.ts";
import { admitUploads } from "./admission.ts";
import { limitEachPerson } from "./allowances.ts";
import { documentAccess } from "./openapi.ts";
import { deskOf, refuseCrossSite, teacherToken } from "./teacher-cookie.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /**
     * Who may use a route under /teacher. By default it is `teach`: the teacher of its `:code` or `:course`, or any
     * teacher if it has neither. `assist` adds that class's assistants, and `staff` is anyone who is signed in.
     */
    access?: "staff" | "assist" | "teach" | "administer";
  }
}

export const teacherOf = (request: FastifyRequest): StaffSession => request.getDecorator("teacher");

/** For a route with `:code`. Its `:learner`, if it has one, is among those that this person sees. */
export const staffOf = (request: FastifyRequest): Staff => request.getDecorator("staff");

/** Refuses before a body is read, so that an outsider can neither upload nor learn from validation. */
export function guardStaffRoutes(scope: FastifyInstance, school: School): void {
  const { db } = school.store;
  documentAccess(scope, "teacher");
  scope.decorateRequest("teacher", null);
  scope.decorateRequest("staff", null);
  limitEachPerson(scope, (request) => teacherOf(request).accountId);
  admitUploads(scope);
  scope.addHook("onRequest", refuseCrossSite);
  scope.addHook("onRequest", async (request) => {
    const session = await authenticateTeacher(db, teacherToken(request));
    request.setDecorator("teacher", session);
    const { access = "teach" } = request.routeOptions.config;
    const { code, course, learner } = request.params as Partial<Record<string, string>>;
    if (access === "administer") checkRole(session, "administrator");
    if (code !== undefined) {
      const staff = await staffIn(db, session, code, access === "assist" ? "assist" : "teach");
      if (learner !== undefined) checkSees(staff, learner);
      request.setDecorator("staff", staff);
      scope.knownCodes.add(request);
    } else if (course !== undefined) await deskOf(school, request);
    else if (access !== "staff") checkRole(session, "teacher");
  });
}
