import type { ReactNode } from "react";
import { useParams } from "react-router";
import type { ClassDetail } from "../../server/api.ts";
import { Loaded } from "../shared/loaded.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { classPath } from "../shared/request.ts";
import { Exams } from "./exams.tsx";
import { Invitation } from "./invitation.tsx";
import { LearnerTable } from "./learner-table.tsx";
import { Misconceptions } from "./misconceptions.tsx";
import { useTeacherData } from "./session.ts";
import { strings } from "./strings.ts";

function Figures({ detail: { learners, topics, exams } }: { detail: ClassDetail }): ReactNode {
  const figures = {
    Learners: learners.length,
    [exams.length > 0 ? "Average grade" : "Average progress"]: (exams.length > 0 ? strings.score : strings.percent)(
      learners.reduce((sum, { grade }) => sum + grade, 0) / learners.length,
    ),
    Finished: learners.filter(({ completed }) => completed === topics.length).length,
    Stuck: learners.filter(({ stuck }) => stuck).length,
  };
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt className="small">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ClassPage(): ReactNode {
  const path = classPath(useParams().code!);
  return (
    <Loaded query={useTeacherData<ClassDetail>(path)}>
      {(detail) => (
        <div className="stack">
          <div className="row apart">
            <div>
              <PageHeading>{detail.name}</PageHeading>
              {detail.name !== detail.course.title && <p className="muted">{detail.course.title}</p>}
            </div>
            <a className="button" href={`/api/teacher${path}/grades.csv`} download>
              Download grades
            </a>
          </div>
          <Invitation code={detail.code} />
          {detail.learners.length > 0 && <Figures detail={detail} />}
          <Exams detail={detail} />
          <Misconceptions code={detail.code} />
          {detail.learners.length === 0 ? (
            <p className="card muted">
              Nobody has joined yet. Share the code or the link, and learners will appear here.
            </p>
          ) : (
            <LearnerTable detail={detail} />
          )}
        </div>
      )}
    </Loaded>
  );
}
