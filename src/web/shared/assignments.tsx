import type { ReactNode } from "react";
import type { Grade, Standing } from "../../server/assignments-api.ts";
import type { Tone } from "./notice.tsx";
import { useStrings } from "./strings.ts";
import "./assignments.css";

// Learners and teachers are shown grades by these same parts.

const tones: Record<Standing["status"], Tone | ""> = { upcoming: "", open: "calm", overdue: "bad", done: "good" };

export function GradeRule({ of }: { of: { lateCounts: boolean }[] }): ReactNode {
  const { assignments: words } = useStrings();
  return (
    <p className="small">
      {words.rule} {of.length === 0 ? words.allAssigned : words.unopenedCount}
    </p>
  );
}

export function GradeFigure({ grade: { share, earned, assigned } }: { grade: Grade }): ReactNode {
  const { score, assignments: words } = useStrings();
  return (
    <span className="grade-figure">
      <strong>{score(share)}</strong> <span className="small">{words.sum(earned, assigned)}</span>
    </span>
  );
}

/** `brief` leaves out what goes without saying in a table. */
export function Marks({ standing, brief }: { standing: Standing; brief?: boolean }): ReactNode {
  const { assignments: words } = useStrings();
  const { status, late, extended } = standing;
  return (
    <span className="marks">
      {(!brief || status === "overdue") && <span className={`badge ${tones[status]}`}>{words.status[status]}</span>}
      {late > 0 && <span className="badge warm">{words.late(late)}</span>}
      {extended && <span className="badge calm">{words.extended}</span>}
    </span>
  );
}
