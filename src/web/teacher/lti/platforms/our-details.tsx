import type { ReactNode } from "react";
import type { LtiOverview } from "../../../../server/linking-api.ts";
import { CopyField } from "../../../shared/copy-field.tsx";
import { Action } from "../../action.tsx";
import { call } from "../../session.ts";
import { when } from "../../strings.ts";

export function OurDetails({ addresses, keys }: Pick<LtiOverview, "addresses" | "keys">): ReactNode {
  return (
    <details className="card compact more">
      <summary>Our addresses and keys</summary>
      <div className="stack">
        <CopyField label="Tool URL, redirection URI and content selection URL" value={addresses.launch} />
        <CopyField label="Initiate login URL" value={addresses.login} />
        <CopyField label="Public keyset" value={addresses.jwks} />
        <CopyField label="Canvas’s JSON URL" value={addresses.canvas} />
        <ul className="plain ruled">
          {keys.map(({ kid, createdAt, publishedUntil }) => (
            <li key={kid} className="lines">
              <span>Key {kid.slice(0, 8)}</span>
              <span className="small">
                {publishedUntil
                  ? `Retired, and published until ${when.format(publishedUntil)}`
                  : `Signs, since ${when.format(createdAt)}`}
              </span>
            </li>
          ))}
        </ul>
        <div className="row">
          <Action<{ revoke?: string }>
            label="Rotate our key"
            title="Sign with a new key?"
            action="Rotate"
            run={({ revoke }) => call("POST", "/lti/keys", { revoke: revoke !== undefined })}
          >
            <p>Each LMS finds it in our keyset. The old one stays there for a week.</p>
            <label className="choice">
              <input type="checkbox" name="revoke" />
              The old key may have leaked: withdraw it now
            </label>
          </Action>
        </div>
      </div>
    </details>
  );
}
