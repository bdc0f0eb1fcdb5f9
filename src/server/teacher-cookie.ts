import type { FastifyReply, FastifyRequest } from "fastify";
import { Desk } from "../classes/editing/desk.ts";
import type { School } from "../classes/school.ts";
import { TEACHER_SESSION_MS } from "../classes/teachers.ts";
import { TutorError } from "../error.ts";

export const TEACHER_COOKIE = "tutorloop_teacher";
const ATTRIBUTES = { path: "/api", httpOnly: true, sameSite: "strict", secure: "auto" } as const;

/** A page that an LMS opened may get no cookies, or someone else's, so it names its session in a header. */
export const teacherToken = ({ headers, cookies }: FastifyRequest): string =>
  String(headers["x-tutorloop-staff"] ?? cookies[TEACHER_COOKIE] ?? "");

/** Leave to edit the course that the request's path names. */
export const deskOf = (school: School, request: FastifyRequest): Promise<Desk> =>
  Desk.open(school, teacherToken(request), (request.params as { course: string }).course);

export function setTeacherCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(TEACHER_COOKIE, token, { ...ATTRIBUTES, maxAge: TEACHER_SESSION_MS / 1000 });
}

/** It goes when the browser is closed. */
export function setBriefTeacherCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(TEACHER_COOKIE, token, ATTRIBUTES);
}

export function clearTeacherCookie(reply: FastifyReply): void {
  reply.clearCookie(TEACHER_COOKIE, ATTRIBUTES);
}

/** SameSite alone would trust every other port and subdomain of the school's site. */
export async function refuseCrossSite({ method, headers, host }: FastifyRequest): Promise<void> {
  if (method === "GET" || method === "HEAD") return;
  // Browsers send Sec-Fetch-Site only over HTTPS and to loopback, and programs send neither header.
  const { "sec-fetch-site": site, origin } = headers;
  const isOurs = site ? site === "same-origin" : !origin || URL.parse(origin)?.host === host;
  if (!isOurs) throw new TutorError("forbidden", "This request came from another site.");
}
