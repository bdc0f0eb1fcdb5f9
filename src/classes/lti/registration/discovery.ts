import { z } from "zod";
import { TutorError } from "../../../error.ts";
import { type Call, callPlatform, Unreachable } from "../outbound.ts";
import { lmsUrlSchema } from "./views.ts";

const PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration";
const HOSTED_CANVAS_ISSUER = /^https:\/\/canvas(\.beta|\.test)?\.instructure\.com$/;
const HOSTED_CANVAS_ORIGIN = /^https:\/\/([\w-]+\.)+(instructure|canvaslms)\.com$/;

const configurationSchema = z.object({
  issuer: lmsUrlSchema,
  authorization_endpoint: lmsUrlSchema,
  token_endpoint: lmsUrlSchema,
  jwks_uri: lmsUrlSchema,
  registration_endpoint: lmsUrlSchema,
  authorization_server: z.string().max(255).nullish(),
  scopes_supported: z.array(z.string()).optional(),
  [PLATFORM]: z.object({ product_family_code: z.string().max(100).optional() }).optional(),
});

export type Configuration = z.infer<typeof configurationSchema> & { family?: string };

/**
 * Dynamic Registration 1.0, section 3.5.1: the configuration's address is the issuer with a path added. Otherwise one
 * LMS could take another's issuer, and so its people. Hosted Canvas has one issuer for the domains of all schools.
 */
export function speaksFor(address: string, issuer: string): boolean {
  const [url, claimed] = [new URL(address), new URL(issuer)];
  if (url.hash || claimed.hash || claimed.search) return false;
  if (HOSTED_CANVAS_ISSUER.test(issuer) && HOSTED_CANVAS_ORIGIN.test(url.origin)) return true;
  return url.origin === claimed.origin && url.pathname.startsWith(claimed.pathname.replace(/\/?$/, "/"));
}

/** `what` names the answer in a refusal. */
export async function askForJson<T>(
  what: string,
  schema: z.ZodType<T>,
  ...[origins, address, call]: [string[], string, Call]
): Promise<T> {
  const { ok, status, text } = await callPlatform(origins, address, call).catch((error) => {
    throw error instanceof Unreachable ? new TutorError("invalid", error.message) : error;
  });
  if (!ok) throw new TutorError("invalid", `The LMS refused the ${what} with HTTP ${status}: ${text.slice(0, 200)}`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new TutorError("invalid", `The LMS's ${what} is not JSON.`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new TutorError("invalid", `The LMS's ${what} has no valid ${path.join(".") || "content"}. ${message}.`);
}

export async function discover(address: string, headers: Record<string, string>): Promise<Configuration> {
  if (!lmsUrlSchema.safeParse(address).success) {
    throw new TutorError("invalid", "The LMS's OpenID configuration must be at an address that starts with https://.");
  }
  const { origin } = new URL(address);
  const found = await askForJson("OpenID configuration", configurationSchema, [origin], address, { headers });
  if (!speaksFor(address, found.issuer)) {
    throw new TutorError(
      "forbidden",
      `The configuration at ${origin} names the issuer ${found.issuer}, and is not under that address. ` +
        "If you trust this LMS, register it by hand.",
    );
  }
  return { ...found, family: found[PLATFORM]?.product_family_code };
}
