import type { FastifyReply, FastifyRequest } from "fastify";
import { Desk } from "../classes/editing/desk.ts";
import type { School } from "../classes/school.ts";
import { TEACHER_SESSION_MS } from "../classes/teachers.ts";
import { TutorError } from "../error.ts";

export const TEACHER_COOKIE = "tutorloop_teacher";
const ATTRIBUTES = { path: "/api", httpOnly: true, sameSite: "strict", secure: "auto" } as const;

export const teacherToken = ({ cookies }: FastifyRequest): string => cookies[TEACHER_COOKIE] ?? "";

/** Leave to edit the course that the request's path names. */
export const deskOf = (school: School, request: FastifyRequest): Promise<Desk> =>
  Desk.open(school, teacherToken(request), (request.params as { course: string }).course);

export function setTeacherCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(TEACHER_COOKIE, token, { ...ATTRIBUTES, maxAge: TEACHER_SESSION_MS / 1000 });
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
