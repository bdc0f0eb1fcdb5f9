import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { LtiOverview, RegistrationAddress } from "../../../../server/linking-api.ts";
import { CopyField } from "../../../shared/copy-field.tsx";
import { Loaded } from "../../../shared/loaded.tsx";
import { Failure, Notice } from "../../../shared/notice.tsx";
import { PageHeading } from "../../../shared/page-heading.tsx";
import { Dialog } from "../../dialog.tsx";
import { History } from "../../people/history.tsx";
import { call, refreshTeacherData, useTeacherData } from "../../session.ts";
import { when } from "../../strings.ts";
import { OurDetails } from "./our-details.tsx";
import { PlatformCard } from "./platform-card.tsx";
import { PlatformForm } from "./platform-form.tsx";
import "./platforms.css";

function RegisterByAddress(): ReactNode {
  const invitation = useMutation({ mutationFn: () => call<RegistrationAddress>("POST", "/lti/invitations") });
  function close(): void {
    invitation.reset();
    void refreshTeacherData();
  }
  return (
    <>
      <button className="button primary" type="button" onClick={() => invitation.mutate()}>
        Register by address
      </button>
      <Failure error={invitation.error} />
      {invitation.data && (
        <Dialog title="Paste this address into your LMS" action="Done" onSubmit={close} onClose={close}>
          <CopyField label="Registration address" value={invitation.data.address} />
          <p>
            <strong>Moodle:</strong> Site administration, Plugins, External tool, Manage tools. Choose “Add LTI
            Advantage”, and then “Activate”.
          </p>
          <p>
            <strong>Canvas:</strong> Admin, Developer Keys, + Developer Key, + LTI Registration.
          </p>
          <p className="muted">
            Whoever has it can register an LMS. It works once, until {when.format(invitation.data.expiresAt)}.
          </p>
        </Dialog>
      )}
    </>
  );
}

function Launches({ launches }: Pick<LtiOverview, "launches">): ReactNode {
  return (
    <section className="card compact stack tight" aria-labelledby="launches">
      <h2 id="launches">Recent launches</h2>
      {launches.length === 0 && <p className="muted">None yet. Open a tutorloop link in the LMS, and it shows here.</p>}
      <ul className="plain ruled launches">
        {launches.map(({ id, at, platform, refused, detail }) => (
          <li key={id} className="lines">
            <span>
              <span className={`badge ${refused ? "bad" : "good"}`}>{refused ? "Refused" : "Passed"}</span> {detail}
            </span>
            <span className="small">{[when.format(at), platform].filter(Boolean).join(" · ")}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The administrator's page for Moodle, Canvas and the like. */
export default function Platforms(): ReactNode {
  return (
    <div className="stack">
      <div className="row apart">
        <PageHeading>LMS</PageHeading>
        <div className="row">
          <RegisterByAddress />
          <PlatformForm />
        </div>
      </div>
      <p className="muted">
        Register Moodle, Canvas or another LMS that speaks LTI 1.3. Learners then come in by a link there, and their
        grades go back.
      </p>
      <Loaded query={useTeacherData<LtiOverview>("/lti")}>
        {({ addresses, keys, courses, platforms, launches }) => (
          <>
            {!addresses.launch.startsWith("https:") && (
              <Notice tone="warm">
                An LMS is told that this server is at {new URL(addresses.launch).origin}. Unless both run on this
                computer, start it with <code className="unbroken">--public-url</code> and its HTTPS address first.
              </Notice>
            )}
            {platforms.map((platform) => (
              <PlatformCard key={platform.id} platform={platform} courses={courses} />
            ))}
            <OurDetails addresses={addresses} keys={keys} />
            <Launches launches={launches} />
          </>
        )}
      </Loaded>
      <History path="" />
    </div>
  );
}
