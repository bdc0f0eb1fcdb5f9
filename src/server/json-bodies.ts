import type { FastifyInstance } from "fastify";
import { TutorError } from "../error.ts";
import { MAX_JSON_DEPTH } from "./limits.ts";

/** Another site's form can post plain text, but not JSON, so that is all that a route takes unless it says otherwise. */
export function acceptOnlyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) => {
    if (!nestsDeeperThan(MAX_JSON_DEPTH, text)) return void parse(request, text, done);
    done(new TutorError("invalid", `This JSON is nested more than ${MAX_JSON_DEPTH} deep.`));
  });
}

export function nestsDeeperThan(most: number, json: string): boolean {
  let depth = 0;
  let inText = false;
  for (let at = 0; at < json.length && depth <= most; at++) {
    const character = json[at];
    if (character === "\\") at++;
    else if (character === '"') inText = !inText;
    else if (inText) continue;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > most;
}
