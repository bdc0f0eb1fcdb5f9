import formBody from "@fastify/formbody";
import { escapeUTF8 } from "entities";
import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { newSecret } from "../../classes/identifiers.ts";
import { LTI_PATHS } from "../../classes/lti/tool.ts";
import { fail } from "../errors.ts";

export interface Page {
  title: string;
  paragraphs?: string[];
  /** Its id is `form`. */
  form?: {
    action: string;
    method: "get" | "post";
    fields: Record<string, string | undefined>;
    button: string;
    newTab?: boolean;
  };
  /** Our own code, never built from a request. It finds `data` in a constant of that name. */
  script?: string;
  data?: object;
  /** Is shown in place of the page, until the script calls `reveal()`. */
  waiting?: string;
  /** Origins that may frame this page, in place of the registered platforms'. */
  framers?: string[];
}

const STYLE = `:root{color-scheme:light dark}body{font:1rem/1.5 system-ui,sans-serif;margin:0;background:Canvas}
main,[role=status]{max-width:36rem;margin:3rem auto;padding:0 1rem;overflow-wrap:anywhere}h1{font-size:1.4rem;line-height:1.25}
button{font:inherit;padding:.6rem 1.2rem;border:0;border-radius:.5rem;background:#1f56c3;color:#fff;cursor:pointer}`;

const REVEAL = `const reveal = () => {
  document.querySelector("[role=status]").remove();
  document.querySelector("main").hidden = false;
};`;

function formHtml({ action, method, fields, button, newTab }: NonNullable<Page["form"]>): string {
  const inputs = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `<input type="hidden" name="${escapeUTF8(name)}" value="${escapeUTF8(value)}">`,
  );
  const target = newTab ? ' target="_blank"' : "";
  return `<form id="form" method="${method}" action="${escapeUTF8(action)}"${target}>${inputs.join("")}<button>${escapeUTF8(button)}</button></form>`;
}

/** A small page that needs nothing of the web app. */
export function sendPage(
  reply: FastifyReply,
  { title, paragraphs = [], form, script, data = {}, waiting, framers }: Page,
): FastifyReply {
  const nonce = newSecret();
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const html = [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<title>${escapeUTF8(title)}</title><style nonce="${nonce}">${STYLE}</style>`,
    waiting ? `<p role="status">${escapeUTF8(waiting)}</p><main hidden>` : "<main>",
    `<h1>${escapeUTF8(title)}</h1>`,
    ...paragraphs.map((text) => `<p>${escapeUTF8(text)}</p>`),
    form ? formHtml(form) : "",
    "</main>",
    script ? `<script type="module" nonce="${nonce}">const data = ${json};${REVEAL}\n${script}</script>` : "",
  ];
  // A form here leads to the LMS, which may redirect it anywhere, so `form-action` is left open.
  const policy = `default-src 'none';base-uri 'none';script-src 'nonce-${nonce}';style-src 'nonce-${nonce}'`;
  return reply
    .header("content-security-policy", `${policy};frame-ancestors ${framers?.join(" ") ?? "'self'"}`)
    .header("cache-control", "no-store")
    .type("text/html; charset=utf-8")
    .send(html.join("\n"));
}

/** The routes in `scope` read forms, and a person reads their refusals. */
export async function answerWithPages(scope: FastifyInstance): Promise<void> {
  await scope.register(formBody);
  scope.addHook("onRoute", (route) => {
    route.schema = { ...route.schema, hide: true };
  });
  scope.setErrorHandler((error: FastifyError, request, reply) => {
    const { message } = fail(error, request, reply);
    // A refusal has nothing to click or to steal, and an LMS that is not registered must be able to show it.
    return sendPage(reply, {
      title: "tutorloop could not be opened",
      paragraphs: [message],
      framers: request.routeOptions.url === LTI_PATHS.launch ? undefined : ["*"],
    });
  });
}
