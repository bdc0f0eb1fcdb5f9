import type { ReactNode } from "react";
import type { Progress } from "../../server/api.ts";
import { GradeFigure, GradeRule, Marks } from "../shared/assignments.tsx";
import { useStrings } from "../shared/strings.ts";
import { dotted } from "./steps/card.tsx";

/** The learner's grade, and what is due when. */
export function DueList({ progress: { assignments, grading, timeZone } }: { progress: Progress }): ReactNode {
  const { assignments: words } = useStrings();
  return (
    <section className="card stack tight" aria-label={words.yourGrade}>
      <div className="row apart">
        <h2>{words.yourGrade}</h2>
        <GradeFigure grade={grading} />
      </div>
      <GradeRule of={assignments} />
      <ul className="plain due-list">
        {assignments.map((assignment) => {
          const { id, title, status, opens, due, lateCounts } = assignment;
          return (
            <li key={id}>
              <div className="row apart">
                <strong>{title}</strong>
                <GradeFigure grade={assignment} />
              </div>
              <p className="small">
                {dotted(
                  status === "upcoming" && words.opens(words.time(opens!.at, timeZone)),
                  due && words.due(words.time(due.at, timeZone)),
                  due && (lateCounts ? words.lateCounts : words.lateIsLost),
                )}
              </p>
              <Marks standing={assignment} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
