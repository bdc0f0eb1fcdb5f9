import type { ReactNode } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { AssignmentView, Grades, ScheduleView } from "../../../server/assignments-api.ts";
import { GradeRule } from "../../shared/assignments.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { Action } from "../action.tsx";
import { call, useTeacherData } from "../session.ts";
import { count, strings } from "../strings.ts";
import { AssignmentForm } from "./assignment-form.tsx";
import { Extend, Extensions } from "./extensions.tsx";
import { TimeZone, When } from "./times.tsx";
import "./assignments.css";

interface Props {
  detail: ClassDetail;
  schedule: ScheduleView;
  assignment: AssignmentView;
  learners: Grades["learners"];
}

const MOST_NAMED = 6;

function Assignment({ detail, schedule, assignment, learners }: Props): ReactNode {
  const { id, title, topics, prerequisites, removed, opens, due, lateCounts } = assignment;
  const { timeZone } = schedule;
  const path = `${classPath(detail.code)}/assignments/${id}`;
  const canEdit = detail.role !== "assistant";
  const named = (ids: string[]): string => {
    const titles = detail.topics.filter((topic) => ids.includes(topic.id)).map((topic) => topic.title);
    return titles.slice(0, MOST_NAMED).join(", ") + (titles.length > MOST_NAMED ? ", …" : "");
  };
  return (
    <section className="card stack tight assignment" aria-label={title}>
      <div className="row apart">
        <h2>{title}</h2>
        {canEdit && (
          <div className="row">
            <AssignmentForm detail={detail} code={detail.code} schedule={schedule} assignment={assignment} />
            {due && <Extend path={path} assignment={assignment} learners={learners} timeZone={timeZone} />}
            <Action label="Delete" look="quiet" title={`Delete “${title}”?`} run={() => call("DELETE", path)}>
              <p>Its topics leave everyone’s grade, which may rise or fall. Learners’ work is kept.</p>
            </Action>
          </div>
        )}
      </div>
      <dl>
        <dt>Opens</dt>
        <dd>{opens ? <When moment={opens} timeZone={timeZone} /> : "At once"}</dd>
        <dt>Due</dt>
        <dd>
          {due ? <When moment={due} timeZone={timeZone} /> : "No date"}
          {due && <p className="small">{strings.assignments[lateCounts ? "lateCounts" : "lateIsLost"]}</p>}
        </dd>
        <dt>{count(topics.length, "topic", "topics")}</dt>
        <dd>
          {named(topics)}
          {prerequisites.length > 0 && <p className="small">Required first, so opened too: {named(prerequisites)}</p>}
          {removed > 0 && (
            <p className="small">{removed} no longer in the course, and counted only where already completed</p>
          )}
        </dd>
      </dl>
      <Extensions path={path} assignment={assignment} learners={learners} timeZone={timeZone} canEdit={canEdit} />
    </section>
  );
}

export function Assignments({ detail }: { detail: ClassDetail }): ReactNode {
  const path = classPath(detail.code);
  const learners = useTeacherData<Grades>(`${path}/gradebook`).data?.learners ?? [];
  return (
    <Loaded query={useTeacherData<ScheduleView>(`${path}/assignments`)}>
      {(schedule) => {
        const { assignments, timeZone } = schedule;
        const unassigned = detail.topics.length - assignments.reduce((sum, { topics }) => sum + topics.length, 0);
        return (
          <>
            <div className="row apart">
              <p>
                Times are in <strong>{timeZone}</strong>.
              </p>
              {detail.role !== "assistant" && (
                <div className="row">
                  <TimeZone path={path} timeZone={timeZone} />
                  <AssignmentForm detail={detail} code={detail.code} schedule={schedule} />
                </div>
              )}
            </div>
            <GradeRule of={assignments} />
            {assignments.length === 0 && (
              <p className="card muted">
                With no assignments, the whole course is open. Once you set one, only assigned topics are taught and
                graded.
              </p>
            )}
            {assignments.map((assignment) => (
              <Assignment key={assignment.id} {...{ detail, schedule, assignment, learners }} />
            ))}
            {assignments.length > 0 && unassigned > 0 && (
              <p className="small">{count(unassigned, "topic is", "topics are")} in no assignment.</p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
