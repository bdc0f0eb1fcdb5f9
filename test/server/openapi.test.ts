import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Site } from "./site.ts";

interface Operation {
  method: "GET" | "POST" | "DELETE";
  path: string;
  summary: string;
  tags: string[];
  responses: Record<string, unknown>;
}

async function operationsOf(site: Site): Promise<Operation[]> {
  const { openapi, paths } = (await site.get("/api/openapi.json")).json();
  expect(openapi).toBe("3.1.0");
  return Object.entries<Record<string, Operation>>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({ ...rest, path, method: method.toUpperCase() as "GET" })),
  );
}

test("the OpenAPI document and the manual list the same routes, each with its reply and its refusals", async () => {
  const operations = await operationsOf(await Site.open());
  const manual = readFileSync(new URL("../../docs/http-api.md", import.meta.url), "utf8");
  const listed = [...manual.matchAll(/^\| `([A-Z]+ \/api\S+)`/gm)].map((match) => match[1]);
  expect(operations.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(listed.sort());
  for (const { summary, responses } of operations) {
    expect(summary).toBeTruthy();
    expect(Object.keys(responses).filter((status) => status !== "409")).toEqual([
      expect.stringMatching(/^20\d$/),
      "4XX",
    ]);
  }
});

test("every route that is not public refuses a stranger, and the other role's secret", async () => {
  const site = await Site.open();
  const { token } = await site.join();
  const { cookie } = await site.teacher();
  const [cookieName, teacherToken] = cookie.split("=");
  const outsiders: Record<string, Record<string, string>[]> = {
    public: [],
    learner: [{}, { cookie }, { authorization: `Bearer ${teacherToken}` }],
    teacher: [{}, { authorization: `Bearer ${token}` }, { cookie: `${cookieName}=${token}` }],
  };
  let refusals = 0;
  for (const { method, path, tags } of await operationsOf(site)) {
    for (const headers of outsiders[tags[0]!]!) {
      const reply = await site.app.inject({ method, url: path.replace("{code}", site.code), headers });
      expect(reply.statusCode, `${method} ${path}`).toBe(401);
      refusals++;
    }
  }
  expect(refusals).toBeGreaterThan(30);
});
