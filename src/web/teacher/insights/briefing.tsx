import { lazy, type ReactNode, Suspense } from "react";
import { Link } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { HeatMap as Cells, ClassInsights } from "../../../server/insights-api.ts";
import { Loaded, Loading } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { IntervalBars } from "../charts/interval-bars.tsx";
import { useTeacherData } from "../session.ts";
import { counted, percent } from "../strings.ts";
import { topicQuestionsAddress } from "./addresses.ts";
import { WhoNeedsYou } from "./attention.tsx";
import { HeatMap } from "./heat-map.tsx";
import { NextSteps } from "./next-steps.tsx";
import { estimateOf } from "./shares.ts";
import { WrongAnswers } from "./wrong-answers.tsx";
import "./insights.css";

const CourseGraph = lazy(() => import("./course-graph.tsx"));

function WeakestTopics({ code, topics, weakest }: ClassInsights & { code: string }): ReactNode {
  if (weakest.length === 0) {
    return (
      <section className="card compact stack tight">
        <h2>The weakest topics</h2>
        <p className="muted">Too early to tell: no topic has enough answers yet.</p>
      </section>
    );
  }
  const bars = weakest
    .map((id) => topics.find((topic) => topic.id === id)!)
    .map(({ id, title, right, state }) => ({
      label: <Link to={topicQuestionsAddress(code, id)}>{title}</Link>,
      estimate: estimateOf(right),
      note: `${state === "weak" ? "Weak · " : ""}${counted(right)} answers`,
      tone: state === "weak" ? ("warm" as const) : undefined,
    }));
  return (
    <IntervalBars
      title="The weakest topics"
      caption="The share of answers that were right first time."
      headings={["Topic", "Right first time"]}
      bars={bars}
      format={percent}
      domain={[0, 1]}
    />
  );
}

/** What a teacher wants to know five minutes before a lecture. */
export function Briefing({ detail }: { detail: ClassDetail }): ReactNode {
  const { code } = detail;
  const insights = useTeacherData<ClassInsights>(`${classPath(code)}/insights/class`);
  const cells = useTeacherData<Cells>(`${classPath(code)}/insights/heat-map`);
  return (
    <Loaded query={insights}>
      {(data) => (
        <>
          <NextSteps
            detail={detail}
            findings={data.findings}
            empty={
              data.weakest.length > 0
                ? "Nothing needs you right now."
                : "Nothing yet. Advice appears here as learners answer questions."
            }
          />
          <div className="halves level">
            <WeakestTopics code={code} {...data} />
            <WhoNeedsYou code={code} attention={data.attention} />
          </div>
          <WrongAnswers
            title="The commonest wrong answers"
            detail={detail}
            version={data.version}
            answers={data.wrongAnswers}
          />
          <Loaded query={cells}>{(map) => <HeatMap code={code} {...map} />}</Loaded>
          {data.topics.some(({ requires }) => requires.length > 0) && (
            <Suspense fallback={<Loading />}>
              <CourseGraph {...data} />
            </Suspense>
          )}
        </>
      )}
    </Loaded>
  );
}
