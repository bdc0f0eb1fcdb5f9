import type { ReactNode } from "react";
import type { InviteRequest, PasswordLink, People, Person } from "../../../server/people-api.ts";
import { Field, Select } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { Action } from "../action.tsx";
import { call, useTeacher, useTeacherData } from "../session.ts";
import { History } from "./history.tsx";
import { LinkAction } from "./link-action.tsx";
import { PersonLabel } from "./person.tsx";

const ROLES = { administrator: "Administrator", teacher: "Teacher", assistant: "Assistant" };

function StaffLine({ person: { id, name, role, invited, lmsOnly } }: { person: Person }): ReactNode {
  const isMe = useTeacher().data?.name === name && !lmsOnly;
  return (
    <li>
      <PersonLabel
        name={name}
        badge={isMe ? "You" : invited && "Invited"}
        facts={lmsOnly ? [ROLES[role], "Signs in through an LMS"] : [ROLES[role]]}
      />
      {!isMe && (
        <div className="row">
          {!lmsOnly && (
            <LinkAction
              label={invited ? "New invitation" : "Reset password"}
              title={`Make a new link for ${name}?`}
              action="Make link"
              run={() => call<PasswordLink>("POST", `/people/${id}/link`)}
            >
              <p>With it, they choose a new password.</p>
            </LinkAction>
          )}
          <Action label="Remove" title={`Remove ${name}?`} run={() => call("DELETE", `/people/${id}`)}>
            <p>
              {lmsOnly
                ? "They return at their next launch, unless the LMS removes them too."
                : "They can no longer sign in."}{" "}
              Their classes and courses go to the administrators.
            </p>
          </Action>
        </div>
      )}
    </li>
  );
}

/** The administrator's list of all staff. */
export function Staff(): ReactNode {
  return (
    <div className="stack">
      <div className="row apart">
        <PageHeading>People</PageHeading>
        <LinkAction<InviteRequest>
          label="Invite a teacher"
          look="primary"
          title="Invite a teacher"
          action="Make link"
          run={(body) => call<PasswordLink>("POST", "/people", body)}
        >
          <Field label="Name" help="They sign in with it." name="name" required maxLength={100} autoComplete="off" />
          <Select label="Role" name="role">
            <option value="teacher">Teacher: their own classes</option>
            <option value="administrator">Administrator: everything</option>
          </Select>
        </LinkAction>
      </div>
      <p className="muted">Teachers run their own classes, and add their own assistants.</p>
      <Loaded query={useTeacherData<People>("/people")}>
        {({ people }) => (
          <section className="card compact" aria-label="Staff">
            <ul className="plain ruled people">
              {people.map((person) => (
                <StaffLine key={person.id} person={person} />
              ))}
            </ul>
          </section>
        )}
      </Loaded>
      <History path="" />
    </div>
  );
}
