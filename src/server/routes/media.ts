import type { FastifyPluginAsync } from "fastify";
import type { School } from "../../classes/school.ts";
import { findMedia } from "../../store/files.ts";
import { sendMedia } from "../send-media.ts";
import { CACHE_FOR_EVER } from "./web-app.ts";

/** A name is a hash of the content, so it cannot be guessed and never changes. */
export const mediaRoutes: FastifyPluginAsync<{ school: School }> = async (app, { school: { store } }) => {
  app.get<{ Params: { name: string } }>("/media/:name", { schema: { hide: true } }, async ({ params }, reply) => {
    const file = await findMedia(store.db, params.name);
    if (file) reply.header("cache-control", CACHE_FOR_EVER);
    return sendMedia(store.db, reply, params.name, file);
  });
};
