import type { FastifyInstance, FastifyRequest } from "fastify";
import { TutorError } from "../error.ts";

/** Browsers disagree on the type of a zip or a CSV file, so the routes in `scope` take any. */
export function acceptFiles(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
}

export function bytesOf({ body }: FastifyRequest): Buffer {
  if (Buffer.isBuffer(body)) return body;
  throw new TutorError("invalid", "Send the file itself as the request's body.");
}
