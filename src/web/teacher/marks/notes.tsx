import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Reports } from "../../../server/marks-api.ts";
import { ClassTime } from "../class-time.tsx";
import { count } from "../strings.ts";
import { timelineAddress } from "./addresses.ts";

type Reported = Reports["questions"][number];

export function QuestionBadges({ question: { reports, paused, keyChanged } }: { question: Reported }): ReactNode {
  return (
    <div className="row">
      {reports.length > 0 && <span className="badge bad">{count(reports.length, "report", "reports")}</span>}
      {paused && <span className="badge warm">Paused</span>}
      {keyChanged && <span className="badge warm">Key changed, not regraded</span>}
    </div>
  );
}

/** What learners wrote about a question. */
export function Notes({ code, reports }: { code: string; reports: Reported["reports"] }): ReactNode {
  if (reports.length === 0) return null;
  return (
    <ul className="plain ruled">
      {reports.map(({ learner, note, at }) => (
        <li key={learner.id}>
          <p className="small">
            <Link to={timelineAddress(code, learner.id)}>{learner.name}</Link> · <ClassTime at={at} />
          </p>
          <p className={note ? "typed" : "muted"} dir="auto">
            {note || "No note"}
          </p>
        </li>
      ))}
    </ul>
  );
}
