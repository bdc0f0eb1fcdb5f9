import type { ReactNode } from "react";
import type { AddedAssistant, ClassStaff } from "../../../server/people-api.ts";
import { Field } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { Action } from "../action.tsx";
import { call, useTeacherData } from "../session.ts";
import { LinkAction } from "./link-action.tsx";
import { PersonLabel } from "./person.tsx";

type Values = Partial<Record<string, string>>;
const TICK = "section ";

function ticked(values: Values): string[] | null {
  const sections = Object.keys(values).flatMap((field) => (field.startsWith(TICK) ? field.slice(TICK.length) : []));
  return sections.length > 0 ? sections : null;
}

function SectionChoices({ sections, chosen }: { sections: string[]; chosen: string[] }): ReactNode {
  const offered = [...new Set([...sections, ...chosen])];
  if (offered.length === 0) return <p className="small">This class has no sections, so they will see everyone.</p>;
  return (
    <fieldset>
      <legend>Sections (tick none for the whole class)</legend>
      {offered.map((section) => (
        <label key={section} className="choice">
          <input type="checkbox" name={TICK + section} defaultChecked={chosen.includes(section)} />
          {section}
        </label>
      ))}
    </fieldset>
  );
}

export function Assistants({ path, sections }: { path: string; sections: string[] }): ReactNode {
  const address = `${path}/assistants`;
  const staff = useTeacherData<ClassStaff>(address);
  const add = (values: Values): Promise<AddedAssistant> =>
    call("POST", address, { name: values.name, sections: ticked(values), existing: "existing" in values });
  return (
    <section className="card compact stack">
      <div className="row apart">
        <h2>{staff.data?.assistants.some(({ teaches }) => teaches) ? "Co-teachers and assistants" : "Assistants"}</h2>
        <LinkAction label="Add an assistant" title="Add an assistant" action="Add" run={add}>
          <Field label="Name" help="They sign in with it." name="name" required maxLength={100} autoComplete="off" />
          <label className="choice">
            <input type="checkbox" name="existing" />
            They already have an account with this name
          </label>
          <SectionChoices sections={sections} chosen={[]} />
        </LinkAction>
      </div>
      <p className="small">Assistants see only the learners of their sections.</p>
      <Loaded query={staff}>
        {({ assistants }) => (
          <ul className="plain ruled people">
            {assistants.map(({ id, name, invited, teaches, sections: own }) => (
              <li key={id}>
                <PersonLabel
                  name={name}
                  badge={invited && "Invited"}
                  facts={teaches ? ["Co-teacher, through the LMS"] : (own ?? ["The whole class"])}
                />
                <div className="row">
                  {!teaches && (
                    <Action<Values>
                      label="Sections"
                      title={`Whom does ${name} see?`}
                      action="Save"
                      run={(values) => call("PUT", `${address}/${id}`, { sections: ticked(values) })}
                    >
                      <SectionChoices sections={sections} chosen={own ?? []} />
                    </Action>
                  )}
                  <Action label="Remove" title={`Remove ${name}?`} run={() => call("DELETE", `${address}/${id}`)}>
                    <p>They will no longer see this class.</p>
                  </Action>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
