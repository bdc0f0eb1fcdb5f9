import type { ReactNode } from "react";
import type { AssignmentRequest, AssignmentView, ScheduleView } from "../../../server/assignments-api.ts";
import type { Outline } from "../../../server/linking-api.ts";
import { Field } from "../../shared/form.tsx";
import { classPath } from "../../shared/request.ts";
import { Action } from "../action.tsx";
import { call } from "../session.ts";
import { ownTimeZone } from "../strings.ts";
import { TopicPicker } from "./topic-picker.tsx";

type Values = Record<"title" | "opens" | "due" | "chosen", string> & { lateCounts?: string; timeZone?: string };

interface Props {
  detail: Outline;
  /** The class's code, or how to get it: in an LMS, the class may not be open yet. */
  code: string | (() => Promise<string>);
  schedule: ScheduleView;
  /** With none, it makes a new one. */
  assignment?: AssignmentView;
  /** Where it is given, making one is not the screen's main action. */
  onSaved?: (id: string) => void;
}

export function AssignmentForm({ detail, code, schedule, assignment, onSaved }: Props): ReactNode {
  // A class starts in UTC, which is seldom what its teacher means.
  const asksZone = schedule.assignments.length === 0 && schedule.timeZone === "UTC";
  async function save({ title, opens, due, chosen, lateCounts, timeZone }: Values): Promise<void> {
    const path = classPath(typeof code === "string" ? code : await code());
    if (timeZone) await call("PUT", `${path}/time-zone`, { timeZone });
    const dates = { opens: opens || undefined, due: due || undefined };
    const body: AssignmentRequest = { title, ...dates, ...JSON.parse(chosen), lateCounts: lateCounts !== undefined };
    const { id } = await (assignment
      ? call<AssignmentView>("PUT", `${path}/assignments/${assignment.id}`, body)
      : call<AssignmentView>("POST", `${path}/assignments`, body));
    onSaved?.(id);
  }
  return (
    <Action<Values>
      label={assignment ? "Edit" : "New assignment"}
      look={assignment || onSaved ? "" : "primary"}
      title={assignment ? `Edit “${assignment.title}”` : "New assignment"}
      action="Save"
      run={save}
    >
      <Field label="Title" name="title" defaultValue={assignment?.title} maxLength={100} required />
      <TopicPicker detail={detail} assignments={schedule.assignments} editing={assignment} />
      <div className="fields">
        <Field label="Opens" name="opens" type="datetime-local" defaultValue={assignment?.opens?.local} />
        <Field label="Due" name="due" type="datetime-local" defaultValue={assignment?.due?.local} />
      </div>
      {asksZone && <Field label="Time zone" name="timeZone" defaultValue={ownTimeZone} required />}
      <p className="small">
        {!asksZone && `Times are in ${schedule.timeZone}. `}With no opening date, it opens at once.
      </p>
      <label className="choice">
        <input type="checkbox" name="lateCounts" defaultChecked={assignment?.lateCounts ?? true} />
        Late work counts, and is marked late
      </label>
    </Action>
  );
}
