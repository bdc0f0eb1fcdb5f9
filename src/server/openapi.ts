import { readFileSync } from "node:fs";
import swagger from "@fastify/swagger";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import { z } from "zod";
import { errorSchema } from "./api.ts";
import { TEACHER_COOKIE } from "./teacher-cookie.ts";

export const noContent = z.undefined().describe("Done.");

const ACCESS = {
  public: [],
  learner: [{ learnerToken: [] }],
  teacher: [{ teacherCookie: [] }],
};

/** States in the OpenAPI document who may use the routes in `scope`, and how they fail. */
export function documentAccess(scope: FastifyInstance, access: keyof typeof ACCESS): void {
  scope.addHook("onRoute", (route) => {
    const response = { ...(route.schema?.response as object), "4xx": errorSchema.describe("A refusal.") };
    route.schema = { ...route.schema, tags: [access], security: ACCESS[access], response };
  });
}

/** Must come before the routes that it describes. */
export async function registerOpenApi(app: FastifyInstance): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "tutorloop", version, description },
      components: {
        securitySchemes: {
          learnerToken: { type: "http", scheme: "bearer" },
          teacherCookie: { type: "apiKey", in: "cookie", name: TEACHER_COOKIE },
        },
      },
    },
  });
}
