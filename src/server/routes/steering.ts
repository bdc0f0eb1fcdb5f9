import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { School } from "../../classes/school.ts";
import { flipSwitch, readSwitches } from "../../classes/steering.ts";
import { staffOf } from "../access.ts";
import { codeParamsSchema as params } from "../api.ts";
import { flipSchema, switchesSchema } from "../steering-api.ts";

const STEERING = "/teacher/classes/:code/steering";
const response = { 200: switchesSchema };

export const steeringRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  app.get(
    STEERING,
    { config: { access: "assist" }, schema: { summary: "Read the switches that steer the tutor", params, response } },
    (request) => readSwitches(school, staffOf(request)),
  );

  app.post(
    STEERING,
    { config: { access: "teach" }, schema: { summary: "Turn a switch on or off", params, body: flipSchema, response } },
    async (request) => {
      await flipSwitch(school, staffOf(request), request.body);
      return readSwitches(school, staffOf(request));
    },
  );
};
