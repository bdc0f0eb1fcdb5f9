import type { FastifyRequest } from "fastify";
import { authenticateLearner, type Enrolment } from "../classes/learners.ts";
import type { Db } from "../store/tables.ts";

/** The learner whose token this request bears, in the class that its path names. */
export function bearerOf(db: Db, request: FastifyRequest): Promise<Enrolment> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
  return authenticateLearner(db, (request.params as { code: string }).code, token);
}
