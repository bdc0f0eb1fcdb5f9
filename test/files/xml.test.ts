import { expect, test } from "vitest";
import { readXml } from "../../src/files/xml.ts";

const nested = (depth: number): string => "<a>\n".repeat(depth) + "</a>".repeat(depth);

test("nesting is limited for every reader, with the line", () => {
  expect(readXml(nested(200)).name).toBe("a");
  expect(() => readXml(nested(201))).toThrow(expect.objectContaining({ line: 201 }));
  for (const depth of [3500, 100_000]) expect(() => readXml(nested(depth))).toThrow(/the limit is 200 levels/);
});
