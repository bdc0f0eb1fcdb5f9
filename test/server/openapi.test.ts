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
