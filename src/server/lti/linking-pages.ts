import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { answerLms, RETURN_PATH } from "../../classes/lti/linking/choose.ts";
import { CANVAS_PATH, canvasConfiguration } from "../../classes/lti/registration/descriptions.ts";
import { REGISTER_PATH, registerLms } from "../../classes/lti/registration/dynamic.ts";
import { TutorError } from "../../error.ts";
import { LIMITS } from "../limits.ts";
import { sendPage } from "./page.ts";

const params = z.object({ secret: z.string() });
const querystring = z.object({
  openid_configuration: z.string().optional(),
  registration_token: z.string().optional(),
});
// A HEAD request must not spend what works once.
const once = { exposeHeadRoute: false, config: { rateLimit: LIMITS.wrongCodesAndKeys } };

export const linkingPages: FastifyPluginAsyncZod = async (app) => {
  app.get(CANVAS_PATH, () => canvasConfiguration(app.tool));

  app.get(`${REGISTER_PATH}/:secret`, { ...once, schema: { params, querystring } }, async (request, reply) => {
    const { openid_configuration: configurationUrl, registration_token: token } = request.query;
    if (!configurationUrl) {
      throw new TutorError("invalid", "Paste this address into your LMS, where it asks for a tool's registration URL.");
    }
    const initiation = { configurationUrl, token, referrer: request.headers.referer };
    return sendPage(reply, {
      title: `${await registerLms(app.tool, request.params.secret, initiation)} is registered`,
      paragraphs: ["Now activate the tool in the LMS, and offer it courses on tutorloop's LMS page."],
      script: '(opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");',
      // It has nothing to click, and the LMS's page may be at an origin that its configuration does not name.
      framers: ["*"],
    });
  });

  app.get(`${RETURN_PATH}/:secret`, { ...once, schema: { params } }, async (request, reply) => {
    const { returnUrl, jwt } = await answerLms(app.tool, request.params.secret);
    return sendPage(reply, {
      title: "Returning to the LMS",
      form: { action: returnUrl, method: "post", fields: { JWT: jwt }, button: "Continue" },
      script: 'document.getElementById("form").submit();',
    });
  });
};
