import type { FastifyPluginAsync } from "fastify";
import { publishedKeys } from "../../classes/lti/keys.ts";
import { LTI_PATHS, type Tool } from "../../classes/lti/tool.ts";
import { launchRoutes } from "./launching.ts";
import { linkingPages } from "./linking-pages.ts";
import { answerWithPages } from "./page.ts";

/** What an LMS calls, or sends a browser to. The web app's own calls are under /api, and get `app.tool`. */
export const ltiRoutes: FastifyPluginAsync = async (app) => {
  const { school } = app.tool;
  app.get(LTI_PATHS.jwks, { schema: { hide: true } }, (_request, reply) => {
    reply.header("cache-control", "no-cache");
    return publishedKeys(school.store, school.now());
  });
  await app.register(async (pages) => {
    await answerWithPages(pages);
    await pages.register(launchRoutes);
    await pages.register(linkingPages);
  });
};

declare module "fastify" {
  interface FastifyInstance {
    tool: Tool;
  }
}
