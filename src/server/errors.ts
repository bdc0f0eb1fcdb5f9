import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { hasZodFastifySchemaValidationErrors } from "fastify-type-provider-zod";
import { StaleSave } from "../classes/editing/files.ts";
import { type ErrorCode, TutorError } from "../error.ts";
import { MEGABYTE } from "../files/file-error.ts";
import type { ApiError } from "./api.ts";
import type { SaveConflict } from "./editing-api.ts";
import { TooManyRequests } from "./limits.ts";
import { logFailure } from "./logging.ts";
import { OUTAGES, outageOf } from "./outages.ts";

const STATUS: Record<ErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
};

const CODE_OF_STATUS: Record<number, ApiError["error"]> = {
  403: "forbidden",
  404: "not-found",
  413: "too-large",
  429: "too-many-requests",
};

/** Every failure has one shape, whether it is ours or Fastify's. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const body = fail(error, request, reply);
  return reply.type("application/json").header("cache-control", "no-store").send(body);
}

/** Sets the reply's status and Retry-After, logs a failure that is ours, and returns what to say. */
export function fail(error: FastifyError, request: FastifyRequest, reply: FastifyReply): ApiError | SaveConflict {
  const outage = outageOf(error);
  if (outage) {
    const { seconds, ...body } = OUTAGES[outage];
    logFailure(request, error, outage);
    reply.code(503).header("retry-after", seconds);
    return body;
  }
  const [status, body] = describe(error, request);
  if (status >= 500) logFailure(request, error);
  if (error instanceof TooManyRequests) reply.header("retry-after", error.seconds);
  reply.code(status);
  return body;
}

function describe(error: FastifyError, request: FastifyRequest): [number, ApiError | SaveConflict] {
  if (error instanceof StaleSave) return [409, { error: error.code, message: error.message, theirs: error.theirs }];
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    return [
      413,
      { error: "too-large", message: `This is too large: the limit is ${sizeText(request.routeOptions.bodyLimit)}.` },
    ];
  }
  if (error instanceof TutorError) return [STATUS[error.code], { error: error.code, message: error.message }];
  if (hasZodFastifySchemaValidationErrors(error)) {
    const { instancePath, message } = error.validation[0]!;
    const field = instancePath.slice(1) || error.validationContext;
    return [400, { error: "invalid", message: `${message} (${field}).` }];
  }
  const status = error.statusCode ?? 500;
  if (status >= 500) return [500, { error: "internal", message: "The server could not finish that. Try again." }];
  const message = status === 415 ? "Send JSON, with Content-Type: application/json." : error.message;
  return [status, { error: CODE_OF_STATUS[status] ?? "invalid", message }];
}

const sizeText = (bytes: number): string => (bytes < MEGABYTE ? `${bytes / 1024} KiB` : `${bytes / MEGABYTE} MB`);
