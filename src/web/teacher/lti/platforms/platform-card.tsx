import type { ReactNode } from "react";
import type { LtiOverview, PlatformView } from "../../../../server/linking-api.ts";
import { Notice } from "../../../shared/notice.tsx";
import { Action } from "../../action.tsx";
import { call } from "../../session.ts";
import { PlatformChecks } from "./checks.tsx";
import { PlatformForm } from "./platform-form.tsx";

interface Props {
  platform: PlatformView;
  courses: LtiOverview["courses"];
}

function Offers({ platform: { id, name, offers }, courses }: Props): ReactNode {
  return (
    <Action<Record<string, string>>
      label="Offer courses"
      title={`Courses for every teacher in ${name}`}
      action="Save"
      run={(ticked) => call("PUT", `/lti/platforms/${id}/offers`, { courses: Object.keys(ticked) })}
    >
      <p>They can teach these, and see their answers, but cannot edit them. Links that exist keep working.</p>
      {courses.length === 0 && <p className="muted">No course has been published yet.</p>}
      {courses.map((course) => (
        <label key={course.id} className="choice">
          <input type="checkbox" name={course.id} defaultChecked={offers.includes(course.id)} />
          {course.title}
        </label>
      ))}
    </Action>
  );
}

export function PlatformCard({ platform, courses }: Props): ReactNode {
  const { id, name, enabled, waiting } = platform;
  const path = `/lti/platforms/${id}`;
  const offered = courses.filter((course) => platform.offers.includes(course.id)).map(({ title }) => title);
  const facts = {
    Issuer: platform.issuer,
    "Client ID": platform.clientId,
    Deployments: platform.deployments.join(", ") || "None yet. Launch once, and approve it here.",
    "Offered courses": offered.join(", ") || "None yet. Its teachers can link only to their own.",
  };
  return (
    <section className="card compact stack" aria-label={name}>
      <h2>
        {name} {!enabled && <span className="badge warm">Disabled</span>}
      </h2>
      <dl className="platform-facts">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt className="small">{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {waiting.map((deployment) => (
        <Notice key={deployment} tone="warm">
          <div className="row apart">
            <span>A launch named a new deployment: {deployment}</span>
            <Action
              label="Approve"
              title={`Approve ${deployment}?`}
              run={() => call("POST", `${path}/deployments`, { deployment })}
            >
              <p>Do so if the tool was added in {name} with your school’s consent. Its launches then pass.</p>
            </Action>
          </div>
        </Notice>
      ))}
      <div className="row">
        <Offers platform={platform} courses={courses} />
        <PlatformForm platform={platform} />
        <Action
          label={enabled ? "Disable" : "Enable"}
          title={`${enabled ? "Disable" : "Enable"} ${name}?`}
          run={() => call("PUT", `${path}/enabled`, { enabled: !enabled })}
        >
          <p>While it is disabled, its launches are refused and its grades wait. Nothing is lost.</p>
        </Action>
        <Action label="Remove" title={`Remove ${name}?`} run={() => call("DELETE", path)}>
          <p>
            Its links stop working for good, even if you register it again, and grades that are not sent yet never will
            be. Its classes and their work stay here. To pause it, disable it instead.
          </p>
        </Action>
      </div>
      {enabled && <PlatformChecks path={path} />}
    </section>
  );
}
