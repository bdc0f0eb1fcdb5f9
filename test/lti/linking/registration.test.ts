import fc from "fast-check";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { speaksFor } from "../../../src/classes/lti/registration/discovery.ts";
import type { Checks } from "../../../src/server/linking-api.ts";
import type { Audit } from "../../../src/server/people-api.ts";
import { SCOPES } from "../platform/index.ts";
import { PLATFORM_CONFIGURATION, TOOL_CONFIGURATION } from "../platform/spec.ts";
import { LTI, openCampus } from "./campus.ts";

/** A server on loopback that answers discovery with what `configure` gives for its own origin. */
async function oddLms(configure: (origin: string) => object) {
  const app = Fastify({ forceCloseConnections: true });
  const registrations: Record<string, unknown>[] = [];
  app.get("/configuration", () => {
    const origin = app.listeningOrigin;
    const endpoints = ["authorization_endpoint", "token_endpoint", "jwks_uri", "registration_endpoint"];
    const usual = Object.fromEntries(endpoints.map((name) => [name, `${origin}/${name}`]));
    return { issuer: origin, ...usual, ...configure(origin) };
  });
  app.post("/registration_endpoint", ({ body }) => {
    registrations.push(body as Record<string, unknown>);
    return { client_id: 10_000_000_000_001 };
  });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());
  return { registrations, query: { openid_configuration: `${origin}/configuration` } };
}

test("an address registers one LMS, outlasts a failed try, and ends after an hour", async () => {
  const { site, url, lms, clock, administrator, overview, invite, paste } = await openCampus();
  const address = await invite();
  expect((await paste(address, {})).body).toContain("Paste this address into your LMS");
  expect((await paste(`${address}x`)).statusCode).toBe(403);
  expect(lms.requests).toEqual([]);
  lms.faults = [{ on: /register/, status: 500, times: 1 }];
  expect((await paste(address)).body).toContain("refused the registration with HTTP 500");

  const both = await Promise.all([paste(address), paste(address)]);
  expect(both.map(({ statusCode }) => statusCode).sort()).toEqual([200, 403]);
  expect(both.map(({ body }) => body).join()).toContain("org.imsglobal.lti.close");
  expect(lms.refusals).toEqual([]);
  expect(lms.tool).toMatchObject({ loginUrl: `${url}/lti/login`, deepLinkingUri: `${url}/lti/launch` });
  const { deploymentId, ...details } = lms.details;
  const registered = [{ ...details, deployments: [deploymentId], offers: [], enabled: true }];
  expect((await overview()).platforms).toMatchObject(registered);
  expect(JSON.stringify(await site.dump())).not.toContain(address.split("/").at(-1));
  const { entries } = await administrator.ask<Audit>("GET", "/api/teacher/audit");
  expect(entries[0]).toMatchObject({ actor: "Administrator", action: "registered an LMS" });

  // As Moodle's "Update" does.
  expect((await paste(await invite())).statusCode).toBe(200);
  expect((await overview()).platforms).toMatchObject(registered);
  const late = await invite();
  clock.ahead = 60 * 60_000;
  expect((await paste(late)).body).toContain("more than an hour old");
});

test("a configuration that claims another's issuer, or is incomplete, registers nothing", async () => {
  const { lms, overview, invite, paste } = await openCampus();
  const address = await invite();
  for (const [odd, cause] of [
    [{ issuer: lms.origin }, "is not under that address"],
    [{ jwks_uri: undefined }, "has no valid jwks_uri"],
    [{ registration_endpoint: `${lms.origin}/register` }, "so it was not called"],
  ] as const) {
    const { query, registrations } = await oddLms(() => odd);
    expect((await paste(address, query)).body).toContain(cause);
    expect(registrations).toEqual([]);
  }
  expect([lms.requests, (await overview()).platforms]).toEqual([[], []]);
});

test("an issuer speaks only for addresses under it, and hosted Canvas for its schools", () => {
  const canvas = "https://canvas.instructure.com";
  expect(speaksFor("https://a.example/moodle/mod/lti/openid-configuration.php", "https://a.example/moodle")).toBe(true);
  expect(speaksFor("https://a.example/moodle2/configuration", "https://a.example/moodle")).toBe(false);
  expect(speaksFor("https://a.example/moodle/../other", "https://a.example/moodle")).toBe(false);
  expect(speaksFor("https://school.instructure.com/api/lti/security/openid-configuration", canvas)).toBe(true);
  const lookalike = fc.tuple(fc.constantFrom("https://a.example", canvas), fc.constantFrom(".", "-", "@"), fc.domain());
  fc.assert(
    fc.property(lookalike, ([issuer, joint, rest]) => !speaksFor(`${issuer}${joint}${rest}/configuration`, issuer)),
    { seed: 1 },
  );
});

test("Canvas is asked for placements and names, and its school's domain is kept", async () => {
  const { site, url, lms, overview, invite, paste } = await openCampus();
  const { query, registrations } = await oddLms(() => ({
    authorization_server: "canvas.example",
    scopes_supported: [SCOPES.roster],
    [PLATFORM_CONFIGURATION]: { product_family_code: "canvas" },
  }));
  await paste(await invite(), query, { referer: `${lms.origin}/accounts/1` });
  expect(registrations).toMatchObject([
    {
      scope: SCOPES.roster,
      [TOOL_CONFIGURATION]: {
        messages: [{ placements: ["assignment_selection", "link_selection"] }],
        "https://canvas.instructure.com/lti/privacy_level": "public",
      },
    },
  ]);
  const [platform] = (await overview()).platforms;
  expect(platform).toMatchObject({ clientId: "10000000000001", origins: [lms.origin], deployments: [] });
  expect(platform!.tokenAudience).toBeUndefined();
  expect((await site.get("/lti/canvas.json", { host: "other.example" })).json()).toMatchObject({
    oidc_initiation_url: `${url}/lti/login`,
    public_jwk_url: `${url}/lti/jwks`,
    extensions: [{ domain: new URL(url).host, privacy_level: "public" }],
  });
});

test("by hand: add, approve a deployment, test, rotate, edit, disable and remove, all audited", async () => {
  const { site, url, lms, administrator, overview, launch, arrive } = await openCampus();
  const { deploymentId, ...details } = lms.details;
  const given = { ...details, name: "School LMS" };
  const target = `${url}/lti/launch`;
  lms.tool = {
    loginUrl: `${url}/lti/login`,
    jwksUrl: `${url}/lti/jwks`,
    redirectUris: [target],
    targetLinkUri: target,
  };
  const add = (body: object) => administrator.send("POST", `${LTI}/platforms`, body);
  expect((await add({ ...given, jwksUrl: "lms.example/keys" })).json().message).toMatch(/https:.*jwksUrl/);
  const platform = `${LTI}/platforms/${(await add(given)).json().id}`;
  expect((await add(given)).statusCode).toBe(409);
  const outcomes = async () =>
    Object.values(await administrator.ask<Checks>("POST", `${platform}/checks`)).map(({ outcome }) => outcome);
  expect(await outcomes()).toEqual(["untested", "untested", "untested"]);

  const course = lms.addCourse();
  const visit = { course, person: course.enrol("teacher") };
  expect((await launch(visit)).statusCode).toBeGreaterThanOrEqual(400);
  expect(await overview()).toMatchObject({
    platforms: [{ waiting: [deploymentId] }],
    launches: [{ refused: true, platform: "School LMS", detail: expect.stringContaining("deployment") }],
  });
  expect((await outcomes())[0]).toBe("failed");
  await administrator.ask("POST", `${platform}/deployments`, { deployment: deploymentId });
  await administrator.ask("PUT", `${platform}/offers`, { courses: ["sums"] });
  await (await arrive(visit)).ask("/class", { course: "sums" });
  await administrator.ask("POST", `${LTI}/keys`, {});
  expect((await overview()).keys).toHaveLength(2);
  expect(await outcomes()).toEqual(["passed", "passed", "passed"]);
  expect(lms.refusals).toEqual([]);
  lms.faults = [{ status: 503 }];
  expect(await outcomes()).toEqual(["failed", "failed", "failed"]);
  lms.faults = [];

  await administrator.ask("PUT", platform, { ...given, name: "Renamed", deployments: [deploymentId, "2"] });
  await administrator.ask("PUT", `${platform}/enabled`, { enabled: false });
  expect((await overview()).platforms).toMatchObject([{ name: "Renamed", enabled: false }]);
  expect((await launch(visit)).statusCode).toBeGreaterThanOrEqual(400);
  expect((await add(given)).statusCode).toBe(409);
  await administrator.ask("PUT", `${platform}/enabled`, { enabled: true });
  expect((await launch(visit)).statusCode).toBe(200);

  await administrator.ask("DELETE", platform);
  expect((await overview()).platforms).toEqual([]);
  expect((await site.dump()).classes).toHaveLength(2);
  const { entries } = await administrator.ask<Audit>("GET", "/api/teacher/audit");
  expect(entries.flatMap(({ actor, action }) => (actor === "Administrator" ? action : [])).sort()).toEqual([
    `approved deployment ${deploymentId}`,
    "changed an LMS",
    "disabled an LMS",
    "enabled an LMS",
    "made a new LTI key",
    "offered sums to an LMS",
    "registered an LMS",
    "removed an LMS",
  ]);
});
