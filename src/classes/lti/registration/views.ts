import { z } from "zod";
import { time } from "../../../teaching/shapes.ts";
import { nameSchema } from "../../names.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const identifier = z.string().trim().min(1, "This is needed").max(255);

/** Over plain HTTP, anyone on the way could swap the LMS's keys, and then launch as any teacher. */
export const lmsUrlSchema = z
  .string()
  .trim()
  .max(2000)
  .refine((address) => {
    const url = URL.parse(address);
    if (!url || url.username || url.password || !/^[\w.:[\]-]+$/.test(url.host)) return false;
    return url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname));
  }, "Give a whole address that starts with https://");

// POST /api/teacher/lti/platforms, PUT …/platforms/{platform}: PlatformRequest
export const platformRequestSchema = z.strictObject({
  name: nameSchema,
  issuer: lmsUrlSchema.describe("Exactly as the LMS sends it."),
  clientId: identifier,
  authUrl: lmsUrlSchema,
  tokenUrl: lmsUrlSchema,
  jwksUrl: lmsUrlSchema,
  tokenAudience: identifier.optional().describe("By default, `tokenUrl`."),
  origins: z.array(lmsUrlSchema).max(20).default([]).describe("Where else its pages and services are."),
  deployments: z.array(identifier).max(1000).default([]),
});

// PUT …/platforms/{platform}/offers, …/enabled; POST …/deployments
export const offersSchema = z.strictObject({ courses: z.array(z.string().max(500)).max(1000) });
export const enabledSchema = z.strictObject({ enabled: z.boolean() });
export const deploymentSchema = z.strictObject({ deployment: identifier });

const text = z.string();
const platformSchema = z.object({
  id: text,
  name: text,
  issuer: text,
  clientId: text,
  authUrl: text,
  tokenUrl: text,
  jwksUrl: text,
  tokenAudience: text.optional(),
  origins: z.array(text),
  enabled: z.boolean(),
  deployments: z.array(text),
  waiting: z.array(text).describe("Deployments that a signed launch named, and nobody has approved."),
  offers: z.array(text).describe("Courses that all its teachers may link to."),
});

// GET /api/teacher/lti → LtiOverview
export const overviewSchema = z.object({
  addresses: z.object({ login: text, launch: text, jwks: text, canvas: text }),
  keys: z.array(z.object({ kid: text, createdAt: time, publishedUntil: time.optional() })).describe("Newest first."),
  courses: z.array(z.object({ id: text, title: text })),
  platforms: z.array(platformSchema),
  launches: z
    .array(z.object({ id: text, at: time, platform: text.nullable(), refused: z.boolean(), detail: text }))
    .describe("The latest that passed, and the latest that did not."),
});

// POST /api/teacher/lti/invitations (no body) → 201 RegistrationAddress
export const registrationAddressSchema = z.object({ address: text, expiresAt: time });

// POST /api/teacher/lti/keys: Rotation → 204
export const rotationSchema = z.strictObject({
  revoke: z.boolean().default(false).describe("Withdraw the old at once."),
});

// POST …/platforms/{platform}/checks (no body) → Checks
const checkSchema = z.object({ outcome: z.enum(["passed", "failed", "untested"]), message: text });
export const checksSchema = z.object({ launch: checkSchema, roster: checkSchema, grades: checkSchema });

export type PlatformRequest = z.infer<typeof platformRequestSchema>;
export type PlatformView = z.infer<typeof platformSchema>;
export type LtiOverview = z.infer<typeof overviewSchema>;
export type RegistrationAddress = z.infer<typeof registrationAddressSchema>;
export type Checks = z.infer<typeof checksSchema>;
