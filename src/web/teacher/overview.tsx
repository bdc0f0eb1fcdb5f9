import type { ReactNode } from "react";
import type { ClassDetail } from "../../server/api.ts";
import type { ClassInsights } from "../../server/insights-api.ts";
import { classPath } from "../shared/request.ts";
import { Figures } from "./figures.tsx";
import { Briefing } from "./insights/briefing.tsx";
import { ClassInvitation } from "./invitation.tsx";
import { isGraded, LearnerTable } from "./learner-table.tsx";
import { useTeacherData } from "./session.ts";
import { strings } from "./strings.ts";

function Headlines({ detail }: { detail: ClassDetail }): ReactNode {
  const { learners, topics } = detail;
  const active = useTeacherData<ClassInsights>(`${classPath(detail.code)}/insights/class`).data?.active;
  const graded = isGraded(detail);
  const figures = {
    Learners: learners.length,
    [graded ? "Average grade" : "Average progress"]: (graded ? strings.score : strings.percent)(
      learners.reduce((sum, { grade }) => sum + grade, 0) / learners.length,
    ),
    Finished: learners.filter(({ completed }) => completed === topics.length).length,
    "Active in 7 days": active ?? "…",
  };
  return <Figures figures={figures} />;
}

export function Overview({ detail }: { detail: ClassDetail }): ReactNode {
  return (
    <>
      {detail.learners.length > 0 && (
        <>
          <Headlines detail={detail} />
          <Briefing detail={detail} />
        </>
      )}
      {!detail.simulated && <ClassInvitation code={detail.code} />}
      {detail.learners.length === 0 ? (
        <p className="card muted">Nobody has joined yet. Learners will appear here as they do.</p>
      ) : (
        <LearnerTable detail={detail} />
      )}
    </>
  );
}
