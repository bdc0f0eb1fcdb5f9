import { Readable } from "node:stream";
import type { FastifyPluginAsync } from "fastify";
import { lookup } from "mime-types";
import parseRange from "range-parser";
import type { School } from "../../classes/school.ts";
import { TutorError } from "../../error.ts";
import { findMedia, readBytes } from "../../store/files.ts";
import { CACHE_FOR_EVER } from "./web-app.ts";

const UNSATISFIABLE = -1;
// An SVG that is opened by itself is a document. This lets it draw, and nothing else.
const NO_SCRIPTS =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; media-src 'self'; sandbox";

/** A name is a hash of the content, so it cannot be guessed and never changes. */
export const mediaRoutes: FastifyPluginAsync<{ school: School }> = async (app, { school: { store } }) => {
  app.get<{ Params: { name: string } }>("/media/:name", { schema: { hide: true } }, async (request, reply) => {
    const file = await findMedia(store.db, request.params.name);
    if (!file) throw new TutorError("not-found", "There is no such figure or video.");

    const ranges = request.headers.range ? parseRange(file.size, request.headers.range) : undefined;
    if (ranges === UNSATISFIABLE) {
      reply.header("content-range", `bytes */${file.size}`);
      throw Object.assign(new Error(`The file has only ${file.size} bytes.`), { statusCode: 416 });
    }
    // HTTP lets a server ignore a Range header, as we do unless it asks for one run of bytes.
    const range = Array.isArray(ranges) && ranges.type === "bytes" && ranges.length === 1 ? ranges[0] : undefined;
    const { start, end } = range ?? { start: 0, end: file.size - 1 };
    if (range) reply.code(206).header("content-range", `bytes ${start}-${end}/${file.size}`);
    reply.headers({
      "content-type": lookup(request.params.name) || "application/octet-stream",
      "content-length": end + 1 - start,
      "accept-ranges": "bytes",
      "cache-control": CACHE_FOR_EVER,
      "content-security-policy": NO_SCRIPTS,
    });
    return reply.send(Readable.from(readBytes(store.db, file.hash, start, end), { objectMode: false }));
  });
};
