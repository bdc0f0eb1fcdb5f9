import type { CookieSerializeOptions } from "@fastify/cookie";
import { LOGIN_MINUTES, type Login } from "../../classes/lti/logins.ts";
import { originsOf } from "../../classes/lti/platforms.ts";
import { LTI_PATHS } from "../../classes/lti/tool.ts";
import type { Page } from "./page.ts";

// A launch must end in the browser that began its login, or one person could sign another in as themselves. That
// browser keeps a secret: in a cookie and, as a frame may get no cookies, in the LMS's page (postMessage storage).

export const WAITING = "Opening tutorloop…";

export const secretName = ({ state }: Login): string => `tutorloop_lti_${state}`;

/** Browsers take a cookie for use across sites only over HTTPS, or from loopback. */
export function cookieOptions(origin: string): CookieSerializeOptions {
  const trusted = /^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(origin);
  const acrossSites = { sameSite: "none", secure: true, partitioned: true } as const;
  return { path: "/lti", httpOnly: true, maxAge: LOGIN_MINUTES * 60, ...(trusted ? acrossSites : { sameSite: false }) };
}

/**
 * Gives the LMS's answer, or nothing if it has none. A browser delivers only the copy that names the right origin.
 * Canvas listens in a frame beside ours, which may still be loading, so the question is repeated.
 */
const ASK_LMS = `
const askLms = (subject, fields) => new Promise((settle) => {
  const message_id = subject + data.key;
  let repeating;
  const resolve = (answer) => {
    clearInterval(repeating);
    settle(answer);
  };
  addEventListener("message", ({ origin, data: answer }) => {
    if (data.origins.includes(origin) && answer?.message_id === message_id && answer.subject === subject + ".response")
      resolve(answer.error ? undefined : answer);
  });
  setTimeout(resolve, 3000);
  const host = parent === window ? opener : parent;
  const keeper = data.target === "_parent" ? host : host.frames[data.target];
  const ask = () => {
    for (const origin of data.origins) keeper.postMessage({ subject, message_id, key: data.key, ...fields }, origin);
  };
  ask();
  repeating = setInterval(ask, 400);
}).catch(() => undefined);`;

const storageOf = (login: Login): object => ({
  key: secretName(login),
  target: login.request.lti_storage_target,
  origins: originsOf(login.platform),
});

export function newTabPage({ request: { lti_storage_target: _, ...fields } }: Login): Page {
  return {
    title: "Open tutorloop in a new tab",
    paragraphs: [
      "This browser did not keep the cookie that shows that you began this sign-in (its state). Many keep none inside another site's page.",
      "If the new tab does not work either, allow cookies for this site, and open the link in your course again.",
    ],
    form: { action: LTI_PATHS.login, method: "post", fields, button: "Open in a new tab", newTab: true },
  };
}

/** Finds out before the LMS is asked, as Moodle answers only once for each click. */
export function keepingPage(login: Login, secret: string, next: string, { secure }: CookieSerializeOptions): Page {
  const probe = `tutorloop_probe=1; Max-Age=10${secure ? "; SameSite=None; Secure; Partitioned" : ""}`;
  return {
    ...newTabPage(login),
    waiting: WAITING,
    data: { ...storageOf(login), secret, next, probe },
    script: `${ASK_LMS}
      const keepsCookies = async () => {
        document.cookie = data.probe;
        return document.cookie.includes("tutorloop_probe");
      };
      const stored = data.target && (await askLms("lti.put_data", { value: data.secret }));
      if (stored || (await keepsCookies().catch(() => false))) location.replace(data.next);
      else reveal();`,
  };
}

/** Sends the launch again, with the secret that the LMS's page has kept. */
export function fetchingPage(login: Login, token: string): Page {
  return {
    ...newTabPage(login),
    waiting: WAITING,
    data: { ...storageOf(login), action: LTI_PATHS.launch, fields: { id_token: token, state: login.state } },
    script: `${ASK_LMS}
      const secret = (await askLms("lti.get_data"))?.value;
      if (secret) {
        const form = Object.assign(document.createElement("form"), { method: "post", action: data.action });
        for (const [name, value] of Object.entries({ ...data.fields, secret }))
          form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
        document.body.appendChild(form).submit();
      } else reveal();`,
  };
}
