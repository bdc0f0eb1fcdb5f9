import type { ReactNode } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { QuestionInsights, ThinTopic } from "../../../server/insights-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { IntervalBars } from "../charts/interval-bars.tsx";
import { useTeacherData } from "../session.ts";
import { count, counted, percent } from "../strings.ts";
import { NextSteps } from "./next-steps.tsx";
import { QuestionTable } from "./question-table.tsx";
import { estimateOf } from "./shares.ts";
import { WrongAnswers } from "./wrong-answers.tsx";

function RunningOut({ topics }: { topics: ThinTopic[] }): ReactNode {
  if (topics.length === 0) return null;
  return (
    <IntervalBars
      title="Topics whose questions run out"
      caption="The share of learners who met every question without mastering the topic. More questions would settle it."
      headings={["Topic", "Ran out"]}
      bars={topics.map(({ title, questions, ranOut }) => ({
        label: title,
        estimate: estimateOf(ranOut),
        note: `${count(questions, "question", "questions")} · ${counted(ranOut)} learners`,
      }))}
      format={percent}
      domain={[0, 1]}
    />
  );
}

export function Questions({ detail }: { detail: ClassDetail }): ReactNode {
  return (
    <Loaded query={useTeacherData<QuestionInsights>(`${classPath(detail.code)}/insights/questions`)}>
      {(data) =>
        data.questions.length === 0 ? (
          <p className="card muted">No question has been answered yet. Each will appear here once it has.</p>
        ) : (
          <>
            <NextSteps
              detail={detail}
              findings={data.findings}
              empty="So far, no key looks wrong and no topic is short of questions."
            />
            <WrongAnswers
              title="Answers that may be right"
              detail={detail}
              version={data.version}
              answers={data.questions.flatMap(({ likely }) => likely ?? [])}
            />
            <QuestionTable code={detail.code} {...data} />
            <RunningOut topics={data.runningOut} />
          </>
        )
      }
    </Loaded>
  );
}
