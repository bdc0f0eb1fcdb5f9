import { expect } from "vitest";
import type { AssignmentView, Grades } from "../../src/server/assignments-api.ts";
import { type Files, topicFile } from "./course.ts";
import { Site } from "./site.ts";

export const FRUIT: Files = {
  "course.yaml": "title: Fruit\nlanguage: en\n",
  "1-orchard/1-apples.md": topicFile("Apples"),
  "1-orchard/2-pears.md": topicFile("Pears"),
  "2-grove/1-lemons.md": topicFile("Lemons"),
  "2-grove/2-limes.md": topicFile("Limes").replace("title: Limes", "title: Limes\nrequires: [lemons]"),
};

/** A class in Berlin, where the clocks go forward on 28 March 2027, with its teacher and a clock to set. */
export async function openTerm(files = FRUIT) {
  let now = Date.parse("2027-03-20T09:00Z");
  const site = await Site.open(files, () => now);
  const headers = await site.teacher();
  const send = (method: "GET" | "POST" | "PUT" | "DELETE", path: string, payload?: object) =>
    site.app.inject({ method, url: `/api/teacher/classes/${site.code}${path}`, payload, headers });
  async function ok<T>(...request: Parameters<typeof send>): Promise<T> {
    const reply = await send(...request);
    expect(reply.statusCode, reply.body).toBeLessThan(300);
    return reply.json();
  }
  await ok("PUT", "/time-zone", { timeZone: "europe/berlin" });
  return {
    site,
    send,
    ok,
    setClock(time: string): void {
      now = Date.parse(time);
    },
    assign: (terms: object) => ok<AssignmentView>("POST", "/assignments", terms),
    grades: () => ok<Grades>("GET", "/gradebook"),
    /** Changes a place in the class, as a roster would. */
    place: (name: string, fields: object) =>
      site.store.transact((trx) =>
        trx
          .updateTable("enrolments")
          .set(fields)
          .where("account_id", "in", trx.selectFrom("accounts").select("id").where("name", "=", name))
          .execute(),
      ),
  };
}
