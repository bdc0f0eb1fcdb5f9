import { type ReactNode, useState } from "react";
import type { PlatformRequest, PlatformView } from "../../../../server/linking-api.ts";
import { Field, Select } from "../../../shared/form.tsx";
import { Action } from "../../action.tsx";
import { call } from "../../session.ts";

type Values = Record<keyof PlatformRequest, string>;
type Preset = Partial<Omit<Values, "clientId" | "deployments">>;

const canvasAt = (services: string): Preset => ({
  name: "Canvas",
  issuer: "https://canvas.instructure.com",
  authUrl: `${services}/api/lti/authorize_redirect`,
  tokenUrl: `${services}/login/oauth2/token`,
  jwksUrl: `${services}/api/lti/security/jwks`,
});

/** Each is given the address of the school's LMS. */
const PRESETS: Record<string, (site: string) => Preset> = {
  Moodle: (site) => ({
    name: "Moodle",
    issuer: site,
    authUrl: `${site}/mod/lti/auth.php`,
    tokenUrl: `${site}/mod/lti/token.php`,
    jwksUrl: `${site}/mod/lti/certs.php`,
  }),
  "Canvas, hosted by Instructure": (site) => ({ ...canvasAt("https://sso.canvaslms.com"), origins: site }),
  "Canvas, on our own server": canvasAt,
};

const listOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function Endpoints({ preset }: { preset: Preset }): ReactNode {
  const field = (name: keyof Preset, label: string, help?: string): ReactNode => (
    // A new preset replaces what was typed.
    <Field
      key={`${name} ${preset[name]}`}
      label={label}
      name={name}
      defaultValue={preset[name]}
      help={help}
      required={!help}
    />
  );
  return (
    <>
      {field("name", "Name")}
      {field("issuer", "Issuer (platform ID)")}
      {field("authUrl", "Authentication request URL")}
      {field("tokenUrl", "Access token URL")}
      {field("jwksUrl", "Public keyset URL")}
      {field(
        "origins",
        "Other addresses",
        "Optional. Where else the LMS’s pages and services are, with commas between.",
      )}
      {field(
        "tokenAudience",
        "Token audience",
        "Optional. Only if the LMS names one; Moodle and Canvas do not need it.",
      )}
    </>
  );
}

function PresetEndpoints(): ReactNode {
  const [kind, setKind] = useState("Moodle");
  const [site, setSite] = useState("");
  const preset = PRESETS[kind];
  return (
    <>
      <Select label="Kind of LMS" value={kind} onChange={(event) => setKind(event.target.value)}>
        {[...Object.keys(PRESETS), "Another"].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {preset && (
        <Field
          label="Its address"
          help="Such as https://lms.school.example. It fills in the fields below."
          type="url"
          required
          value={site}
          onChange={(event) => setSite(event.target.value)}
        />
      )}
      <Endpoints preset={(site && preset?.(site.trim().replace(/\/+$/, ""))) || {}} />
    </>
  );
}

/** With no `platform`, it registers a new one. */
export function PlatformForm({ platform }: { platform?: PlatformView }): ReactNode {
  function save({ origins, deployments, tokenAudience, ...values }: Values): Promise<unknown> {
    const lists = { origins: listOf(origins), deployments: listOf(deployments) };
    const body: PlatformRequest = { ...values, ...lists, tokenAudience: tokenAudience.trim() || undefined };
    return platform ? call("PUT", `/lti/platforms/${platform.id}`, body) : call("POST", "/lti/platforms", body);
  }
  return (
    <Action<Values>
      label={platform ? "Edit" : "Register by hand"}
      title={platform ? `Edit ${platform.name}` : "Register an LMS by hand"}
      action="Save"
      run={save}
    >
      {platform ? <Endpoints preset={{ ...platform, origins: platform.origins.join(", ") }} /> : <PresetEndpoints />}
      <Field label="Client ID" name="clientId" defaultValue={platform?.clientId} required autoComplete="off" />
      <Field
        label="Deployment IDs"
        name="deployments"
        defaultValue={platform?.deployments.join(", ")}
        help="With commas between. Or leave it empty, and approve the one that the first launch names."
      />
    </Action>
  );
}
