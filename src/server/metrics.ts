import Fastify, { type FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { routeOf } from "./logging.ts";
import { OUTAGES, outageOf } from "./outages.ts";

/**
 * Measures `app`, which must not be ready yet. Returns a server of its own for the figures, so that whatever makes
 * `app` public does not make them so. Labels come from our own lists, never from what a client sent.
 */
export function measure(app: FastifyInstance): FastifyInstance {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: "tutorloop_request_duration_seconds",
    help: "From a request's headers to the end of its reply.",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  const turnedAway = new Counter({
    name: "tutorloop_unavailable_total",
    help: "Requests that got a 503.",
    labelNames: ["cause"],
    registers,
  });
  for (const cause of Object.keys(OUTAGES)) turnedAway.inc({ cause }, 0);
  new Gauge({
    name: "tutorloop_requests_under_way",
    help: "Requests that are being worked on, or wait for a commit.",
    registers,
    collect() {
      this.set(app.underWay.load);
    },
  });

  app.addHook("onResponse", (request, { statusCode: status, elapsedTime }, done) => {
    durations.observe({ method: request.method, route: routeOf(request), status }, elapsedTime / 1000);
    done();
  });
  app.addHook("onError", async (_request, _reply, error) => {
    const cause = outageOf(error);
    if (cause) turnedAway.inc({ cause });
  });
  return Fastify({ forceCloseConnections: true }).get("/metrics", (_request, reply) => {
    reply.type(register.contentType);
    return register.metrics();
  });
}
