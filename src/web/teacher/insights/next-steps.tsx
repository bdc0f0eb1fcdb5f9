import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { Finding } from "../../../server/insights-api.ts";
import { FindingList } from "../charts/finding-list.tsx";
import { coursePath } from "../courses/addresses.ts";
import { questionAddress, timelineAddress } from "../marks/addresses.ts";
import { topicQuestionsAddress } from "./addresses.ts";

function actionFor({ code, course, mayEditCourse, learners }: ClassDetail, { kind, id }: Finding): ReactNode {
  const link = (label: string, to: string): ReactNode => (
    <Link className="button quiet" to={to}>
      {label}
    </Link>
  );
  if (kind === "wrong-key") return link("Check the key", questionAddress(code, id));
  if (kind === "weak-topic") return link("See its questions", topicQuestionsAddress(code, id));
  if (kind === "few-questions") return mayEditCourse && link("Add questions", `/teach${coursePath(course.id)}`);
  if (learners.some((learner) => learner.id === id)) return link("See their work", timelineAddress(code, id));
  return (
    ["stuck", "absent", "not-started"].includes(kind) && (
      <a className="button quiet" href="#attention">
        See who
      </a>
    )
  );
}

export function NextSteps({ detail, ...list }: { detail: ClassDetail; findings: Finding[]; empty: string }): ReactNode {
  return <FindingList title="What to do next" {...list} action={(finding) => actionFor(detail, finding)} />;
}
