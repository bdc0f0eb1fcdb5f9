import { SCOPES } from "../services/tokens.ts";
import { LTI_PATHS, type Tool } from "../tool.ts";
import type { Configuration } from "./discovery.ts";

export const TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration";
export const CANVAS_PATH = "/lti/canvas.json";

const NAME = "tutorloop";
const DESCRIPTION = "An adaptive tutor. Link to a course, a folder or an assignment, and grades come back.";
const WANTED: string[] = [SCOPES.columns, SCOPES.score, SCOPES.roster];
const CANVAS_PLACEMENTS = ["assignment_selection", "link_selection"];
// Canvas sends no name unless it is asked to. This level is its only one with both name and email.
const CANVAS_PRIVACY = "public";

export function addressesOf({ origin }: Tool): Record<"login" | "launch" | "jwks" | "canvas", string> {
  const { login, launch, jwks } = LTI_PATHS;
  return { login: origin + login, launch: origin + launch, jwks: origin + jwks, canvas: origin + CANVAS_PATH };
}

/** Dynamic Registration 1.0, section 2.2. */
export function registrationRequest(tool: Tool, { family, scopes_supported = WANTED }: Configuration): object {
  const { login, launch, jwks } = addressesOf(tool);
  const isCanvas = family === "canvas";
  const deepLinking = { type: "LtiDeepLinkingRequest", target_link_uri: launch, label: NAME };
  return {
    application_type: "web",
    response_types: ["id_token"],
    grant_types: ["implicit", "client_credentials"],
    initiate_login_uri: login,
    redirect_uris: [launch],
    client_name: NAME,
    jwks_uri: jwks,
    token_endpoint_auth_method: "private_key_jwt",
    scope: WANTED.filter((scope) => scopes_supported.includes(scope)).join(" "),
    [TOOL_CONFIGURATION]: {
      // With the port, which Moodle compares with the launch address's.
      domain: new URL(launch).host,
      description: DESCRIPTION,
      target_link_uri: launch,
      claims: ["iss", "sub", "name", "given_name", "family_name", "email"],
      messages: [{ ...deepLinking, ...(isCanvas && { placements: CANVAS_PLACEMENTS }) }],
      ...(isCanvas && { "https://canvas.instructure.com/lti/privacy_level": CANVAS_PRIVACY }),
    },
  };
}

/** For an LTI key that is made by "Enter URL" or "Paste JSON". */
export function canvasConfiguration(tool: Tool): object {
  const { login, launch, jwks } = addressesOf(tool);
  const placements = CANVAS_PLACEMENTS.map((placement) => ({
    placement,
    message_type: "LtiDeepLinkingRequest",
    target_link_uri: launch,
    selection_width: 800,
    selection_height: 640,
  }));
  return {
    title: NAME,
    description: DESCRIPTION,
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: jwks,
    scopes: WANTED,
    extensions: [
      {
        platform: "canvas.instructure.com",
        domain: new URL(launch).host,
        tool_id: NAME,
        privacy_level: CANVAS_PRIVACY,
        settings: { text: NAME, placements },
      },
    ],
  };
}
