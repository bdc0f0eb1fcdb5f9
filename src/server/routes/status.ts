import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { healthSchema } from "../api.ts";
import { documentAccess } from "../openapi.ts";

export const statusRoutes: FastifyPluginAsyncZod = async (app) => {
  documentAccess(app, "public");

  app.get("/health", { schema: { summary: "Is the server up?", response: { 200: healthSchema } } }, () => ({
    status: "ok" as const,
  }));

  app.get("/openapi.json", { schema: { summary: "This document", response: { 200: z.unknown() } } }, () =>
    app.swagger(),
  );
};
