import type { FastifyPluginAsync } from "fastify";
import { z } from "zod";
import { checkDeployment, readLaunch } from "../../classes/lti/claims.ts";
import {
  AGAIN,
  authenticationUrl,
  beganIn,
  beginLogin,
  findLogin,
  loginRequestSchema,
  noteRefusal,
  spendLogin,
} from "../../classes/lti/logins.ts";
import { MESSAGES } from "../../classes/lti/messages.ts";
import { PlatformKeys } from "../../classes/lti/platform-keys.ts";
import { issueTicket } from "../../classes/lti/tickets.ts";
import { verifyToken } from "../../classes/lti/token.ts";
import { LTI_PATHS } from "../../classes/lti/tool.ts";
import { TutorError } from "../../error.ts";
import { LIMITS } from "../limits.ts";
import { cookieOptions, fetchingPage, keepingPage, newTabPage, secretName, WAITING } from "./browser-check.ts";
import { type Page, sendPage } from "./page.ts";

const answerSchema = z.object({ id_token: z.string(), state: z.string(), secret: z.string().optional() });
const errorSchema = z.object({ error: z.string(), error_description: z.string().optional() });

const NOT_FROM_LMS = "This address works only through a link in a course of your LMS, such as Moodle or Canvas.";

function read<T>(schema: z.ZodType<T>, fields: unknown): T {
  const { data, error } = schema.safeParse(fields ?? {});
  if (!error) return data;
  throw new TutorError("invalid", `${NOT_FROM_LMS} This request has no valid "${error.issues[0]!.path.join(".")}".`);
}

/** Not a redirect: the web app takes a ticket only from a page of ours. */
function onwardPage(address: string): Page {
  return { title: WAITING, data: { address }, script: "location.replace(data.address);" };
}

export const launchRoutes: FastifyPluginAsync = async (app) => {
  const { tool } = app;
  const { school } = tool;
  const keys = new PlatformKeys();
  const config = { rateLimit: LIMITS.signIns };

  app.route({
    method: ["GET", "POST"],
    url: LTI_PATHS.login,
    config,
    async handler({ method, query, body, headers }, reply) {
      const request = read(loginRequestSchema, method === "POST" ? body : query);
      const place = headers["sec-fetch-dest"];
      const framer = place?.endsWith("frame") ? URL.parse(headers.referer ?? "")?.origin : undefined;
      const { secret, ...login } = await beginLogin(tool, request, framer).catch((error) => noteRefusal(tool, error));
      const cookie = cookieOptions(tool.origin);
      reply.setCookie(secretName(login), secret, cookie).header("cache-control", "no-store");
      const next = authenticationUrl(tool, login);
      const mayBeFramed = place ? place.endsWith("frame") : login.request.lti_storage_target;
      return mayBeFramed ? sendPage(reply, keepingPage(login, secret, next, cookie)) : reply.redirect(next);
    },
  });

  app.get(LTI_PATHS.launch, () => Promise.reject(new TutorError("invalid", `${NOT_FROM_LMS} ${AGAIN}`)));

  app.post(LTI_PATHS.launch, { config }, async ({ body, cookies, headers }, reply) => {
    const { data: refused } = errorSchema.safeParse(body);
    if (refused) {
      const why = (refused.error_description || refused.error).slice(0, 200);
      throw new TutorError("unauthenticated", `Your LMS did not sign you in. It said: "${why}". ${AGAIN}`);
    }
    const answer = read(answerSchema, body);
    const login = await findLogin(tool, answer.state);
    try {
      const launch = readLaunch(login, await verifyToken(keys, login, answer.id_token, school.now()));
      await checkDeployment(school.store, launch);
      // Anyone knows the secret of their own login, so it counts only when our own page sends it.
      const stored = headers.origin === tool.origin ? answer.secret : undefined;
      if (!beganIn(login, cookies[secretName(login)]) && !beganIn(login, stored)) {
        const mayBeStored = login.request.lti_storage_target && answer.secret === undefined;
        return mayBeStored
          ? sendPage(reply, fetchingPage(login, answer.id_token))
          : sendPage(reply.code(401), newTabPage(login));
      }
      await spendLogin(tool, login, launch);
      reply.clearCookie(secretName(login), cookieOptions(tool.origin));
      const landing = await MESSAGES[launch.type](tool, launch);
      const path = "preview" in landing ? "/" : landing.path;
      return sendPage(reply, onwardPage(`${path}#lti=${await issueTicket(school.store, landing)}`));
    } catch (error) {
      return noteRefusal(tool, error, login.platform.id);
    }
  });
};
