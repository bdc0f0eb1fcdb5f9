import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Desk } from "../classes/editing/desk.ts";
import type { School } from "../classes/school.ts";
import { TEACHER_SESSION_MS } from "../classes/teachers.ts";
import { TutorError } from "../error.ts";

export const TEACHER_COOKIE = "tutorloop_teacher";
const DEVICE_COOKIE = "tutorloop_device";
const DEVICE_SECONDS = 365 * 24 * 60 * 60;

function attributes({ request, server }: FastifyReply): CookieSerializeOptions {
  const secure = request.protocol === "https" || server.tool.origin.startsWith("https:");
  return { path: "/api", httpOnly: true, sameSite: "strict", secure };
}

/** A page that an LMS opened may get no cookies, or someone else's, so it names its session in a header. */
export const teacherToken = ({ headers, cookies }: FastifyRequest): string =>
  String(headers["x-tutorloop-staff"] ?? cookies[TEACHER_COOKIE] ?? "");

/** Leave to edit the course that the request's path names. */
export const deskOf = (school: School, request: FastifyRequest): Promise<Desk> =>
  Desk.open(school, teacherToken(request), (request.params as { course: string }).course);

export function setTeacherCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(TEACHER_COOKIE, token, { ...attributes(reply), maxAge: TEACHER_SESSION_MS / 1000 });
}

/** It goes when the browser is closed. */
export function setBriefTeacherCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(TEACHER_COOKIE, token, attributes(reply));
}

export function clearTeacherCookie(reply: FastifyReply): void {
  reply.clearCookie(TEACHER_COOKIE, attributes(reply));
}

export const deviceToken = ({ cookies }: FastifyRequest): string | undefined => cookies[DEVICE_COOKIE];

/** It signs nobody in, and stays after signing out. */
export function setDeviceCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(DEVICE_COOKIE, token, { ...attributes(reply), path: "/api/teacher/session", maxAge: DEVICE_SECONDS });
}

/** SameSite alone would trust every other port and subdomain of the school's site. */
export async function refuseCrossSite({ method, headers, host }: FastifyRequest): Promise<void> {
  if (method === "GET" || method === "HEAD") return;
  // Browsers send Sec-Fetch-Site only over HTTPS and to loopback, and programs send neither header.
  const { "sec-fetch-site": site, origin } = headers;
  const isOurs = site ? site === "same-origin" : !origin || URL.parse(origin)?.host === host;
  if (!isOurs) throw new TutorError("forbidden", "This request came from another site.");
}
