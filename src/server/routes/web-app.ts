import { join } from "node:path";
import { fileURLToPath } from "node:url";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { TutorError } from "../../error.ts";

export const CACHE_FOR_EVER = "public, max-age=31536000, immutable";

// The same folder from src/server/routes and from dist/server/routes.
const ROOT = fileURLToPath(new URL("../../../dist/web", import.meta.url));
const HASHED_FILES = join(ROOT, "assets");
const PAGES = ["/", "/c/*", "/link/*", "/setup", "/teach", "/teach/*"];

/** Also answers every address that no route does. */
export async function registerWebApp(app: FastifyInstance): Promise<void> {
  await app.register(files, {
    root: ROOT,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      reply.header("cache-control", path.startsWith(HASHED_FILES) ? CACHE_FOR_EVER : "no-cache");
    },
  });
  for (const page of PAGES)
    app.get(page, { schema: { hide: true } }, (_request, reply) => reply.sendFile("index.html"));

  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const isVisit = method === "GET" && headers.accept?.includes("text/html") && !url.startsWith("/api/");
    if (isVisit) return reply.code(404).sendFile("index.html");
    throw new TutorError("not-found", `Nothing answers ${method} at this address. /api/openapi.json lists the routes.`);
  });
}
