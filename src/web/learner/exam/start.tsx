import type { ReactNode } from "react";
import { useStrings } from "../../shared/strings.ts";
import { Quiet } from "../actions.tsx";
import { Card } from "../steps/card.tsx";
import type { Send, StepOf } from "../turn.ts";

interface Props {
  start: NonNullable<StepOf<"page">["examStart"]>;
  can: StepOf<"page">["can"];
  send: Send;
}

export function ExamStartCard({ start: { questions, minutes, sitting }, can, send }: Props): ReactNode {
  const { review, exam } = useStrings();
  return (
    <Card eyebrow={exam.sitting(sitting)} title={exam.startTitle}>
      <ul className="stack tight exam-rules">
        <li>{exam.size(questions)}</li>
        <li>{minutes === undefined ? exam.untimed : exam.timed(minutes)}</li>
        <li>{exam.noHelp}</li>
        <li>{exam.goBack}</li>
        {sitting > 1 && <li>{exam.bestCounts}</li>}
      </ul>
      <div className="row actions">
        {/* Enter is no shortcut here: one press too many must not start the clock. */}
        <button className="button primary" type="button" onClick={() => send({})}>
          {exam.start}
        </button>
        {can.includes("review") && <Quiet onClick={() => send({ review: true })}>{review.beforeExam}</Quiet>}
        {can.includes("more") && <Quiet onClick={() => send({ more: true })}>{exam.more}</Quiet>}
      </div>
    </Card>
  );
}
