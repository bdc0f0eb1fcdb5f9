import type { ReactNode } from "react";
import type { ClassDetail } from "../../server/api.ts";
import { Exams } from "./exams.tsx";
import { Invitation } from "./invitation.tsx";
import { LearnerTable } from "./learner-table.tsx";
import { Misconceptions } from "./misconceptions.tsx";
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

export function Overview({ detail }: { detail: ClassDetail }): ReactNode {
  return (
    <>
      <Invitation code={detail.code} />
      {detail.learners.length > 0 && <Figures detail={detail} />}
      <Exams detail={detail} />
      {detail.role !== "assistant" && <Misconceptions code={detail.code} />}
      {detail.learners.length === 0 ? (
        <p className="card muted">Nobody has joined yet. Share the code or the link, and learners will appear here.</p>
      ) : (
        <LearnerTable detail={detail} />
      )}
    </>
  );
}
