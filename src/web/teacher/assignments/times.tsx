import { type ReactNode, useId } from "react";
import type { Moment } from "../../../server/assignments-api.ts";
import { Field } from "../../shared/form.tsx";
import { Action } from "../action.tsx";
import { call } from "../session.ts";
import { ownTimeZone, strings } from "../strings.ts";

export function When({ moment, timeZone }: { moment: Moment; timeZone: string }): ReactNode {
  const { local, at, clockChange } = moment;
  const typed = local.slice(-5);
  const notes = {
    skipped: `The clocks skip ${typed} that night, so it has moved on with them.`,
    repeated: `The clocks show ${typed} twice that night. This is the one that gives learners more time.`,
  };
  return (
    <span>
      {strings.assignments.time(at, timeZone)} {clockChange && <em className="small">{notes[clockChange]}</em>}
    </span>
  );
}

export function TimeZone({ path, timeZone }: { path: string; timeZone: string }): ReactNode {
  const list = useId();
  return (
    <Action<{ timeZone: string }>
      label="Change time zone"
      title="The class’s time zone"
      action="Save"
      run={(values) => call("PUT", `${path}/time-zone`, values)}
    >
      <Field
        label="Time zone"
        name="timeZone"
        list={list}
        defaultValue={timeZone}
        required
        help={`Every date keeps its time of day. This device is in ${ownTimeZone}.`}
      />
      <datalist id={list}>
        {Intl.supportedValuesOf("timeZone").map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Action>
  );
}
