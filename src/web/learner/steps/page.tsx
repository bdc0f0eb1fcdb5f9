import type { ReactNode } from "react";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Requests } from "../actions.tsx";
import { Credit, Prose, Title } from "../prose.tsx";
import { Worked } from "../question/worked.tsx";
import type { Send, StepOf } from "../turn.ts";
import { Card, describeTask } from "./card.tsx";

export function PageCard({ step, send }: { step: StepOf<"page">; send: Send }): ReactNode {
  const strings = useStrings();
  const { task } = step;
  return (
    <Card eyebrow={task.worked ? strings.lesson.worked : describeTask(task, strings)} title={<Title of={task} />}>
      <Prose html={task.html} />
      {task.parts && <Worked parts={task.parts} />}
      <div className="row actions">
        <Continue onClick={() => send({})} />
        <Requests step={step} send={send} />
      </div>
      <Credit html={task.credit?.html} />
    </Card>
  );
}
