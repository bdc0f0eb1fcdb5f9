import { expect, test } from "vitest";
import { Site } from "./site.ts";

test("the built web app is served at its own addresses, with its assets compressed and cached", async () => {
  const site = await Site.open();
  const home = await site.get("/");
  expect(home.statusCode, "Build the web app first: npm run build").toBe(200);
  expect(home.headers["cache-control"]).toBe("no-cache");
  expect(home.headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
  for (const page of [`/c/${site.code}/map`, "/setup", "/teach", `/teach/${site.code}`]) {
    expect(await site.get(page)).toMatchObject({ statusCode: 200, body: home.body });
  }
  expect(await site.get("/elsewhere", { accept: "text/html" })).toMatchObject({ statusCode: 404, body: home.body });
  expect((await site.get("/assets/gone.js")).statusCode).toBe(404);

  const script = /\/assets\/[^"]+\.js/.exec(home.body)![0];
  for (const encoding of ["gzip", "br"]) {
    expect((await site.get(script, { "accept-encoding": encoding })).headers).toMatchObject({
      "content-encoding": encoding,
      "content-type": expect.stringContaining("javascript"),
      "cache-control": expect.stringContaining("immutable"),
      vary: expect.stringMatching(/accept-encoding/i),
    });
  }
});
