import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { ClassStaff, People } from "../../../server/people-api.ts";
import type { CopiedClass } from "../../../server/privacy-api.ts";
import { Field, Select } from "../../shared/form.tsx";
import { classPath } from "../../shared/request.ts";
import { Action } from "../action.tsx";
import { call, useTeacherData } from "../session.ts";
import { History } from "./history.tsx";

function CopyClass({ path, name }: { path: string; name: string }): ReactNode {
  const navigate = useNavigate();
  async function copy({ name, days, warmStart }: Record<string, string>): Promise<void> {
    const body = { name, days: Number(days), warmStart: Boolean(warmStart) };
    await navigate(`/teach/${(await call<CopiedClass>("POST", `${path}/copies`, body)).code}`);
  }
  return (
    <Action label="Copy class" title="Copy this class" action="Make the copy" run={copy}>
      <Field label="New class’s name" name="name" defaultValue={name} required maxLength={100} autoComplete="off" />
      <Field
        label="Move dates by (days)"
        help="Whole weeks keep the weekdays: 182 is half a year, and 364 a year. Times of day stay the same."
        name="days"
        type="number"
        defaultValue={182}
        required
      />
      <label className="choice">
        <input type="checkbox" name="warmStart" defaultChecked />
        Start from what the tutor learned here
      </label>
    </Action>
  );
}

function Handover({ path }: { path: string }): ReactNode {
  const teacher = useTeacherData<ClassStaff>(`${path}/assistants`).data?.teacher;
  const people = useTeacherData<People>("/people").data?.people ?? [];
  return (
    <Card title="Teacher" lead={`This class belongs to ${teacher?.name ?? "the administrators"}.`}>
      <Action<{ person: string }>
        label="Hand over"
        title="Hand this class over"
        run={({ person }) => call("PUT", `${path}/teacher`, { person: person || null })}
      >
        <Select label="New teacher" name="person" defaultValue={teacher?.id}>
          <option value="">The administrators</option>
          {people
            .filter(({ role }) => role !== "assistant")
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </Select>
      </Action>
    </Card>
  );
}

function Card({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <section className="card compact stack">
      <h2>{title}</h2>
      <p className="muted">{lead}</p>
      <div className="row">{children}</div>
    </section>
  );
}

export function Settings({ detail }: { detail: ClassDetail }): ReactNode {
  const path = classPath(detail.code);
  return (
    <>
      <div className="halves">
        <Card
          title="Next term"
          lead="A new class with this course, its settings and its assignments, and with no learners."
        >
          <CopyClass path={path} name={detail.name} />
        </Card>
        <Card title="Research" lead="Every step and mark under pseudonyms, with no names, typed text or clock times.">
          <a className="button" href={`/api/teacher${path}/research.jsonl`} download>
            Download research data
          </a>
        </Card>
        {detail.role === "administrator" && <Handover path={path} />}
      </div>
      <History path={path} />
    </>
  );
}
