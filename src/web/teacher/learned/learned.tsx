import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { Learned } from "../../../server/learned-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { FindingList } from "../charts/finding-list.tsx";
import { coursePath } from "../courses/addresses.ts";
import { Misconceptions } from "../misconceptions.tsx";
import { useTeacherData } from "../session.ts";
import { ClassSwitches } from "../steering/class-switches.tsx";
import { PageSwitches } from "../steering/page-switches.tsx";
import { WhereExamStops } from "./exam-stops.tsx";
import { Doubtful, ForWhom, Pages } from "./pages.tsx";
import { Prerequisites } from "./prerequisites.tsx";
import { Time } from "./time.tsx";

function Findings({
  detail: { code, course, mayEditCourse },
  learned: { findings, topics },
}: {
  detail: ClassDetail;
  learned: Learned;
}): ReactNode {
  const pages = topics.flatMap(({ pages }) => pages);
  if (pages.length === 0) return null;
  return (
    <FindingList
      title="What to change in the course"
      findings={findings}
      empty={
        pages.some(({ verdict }) => verdict === "teaches")
          ? "Nothing so far: no page clearly fails to teach, and no topic clearly lacks a prerequisite."
          : "It is too early to tell. A page gets its verdict once enough learners have read it and answered the questions after it."
      }
      action={({ kind, id }) =>
        kind === "weak-page" ? (
          <PageSwitches code={code} task={id} title={`Weak page: ${pages.find((page) => page.id === id)!.title}`} />
        ) : (
          mayEditCourse && (
            <Link className="button quiet" to={`/teach${coursePath(course.id)}`}>
              Edit the course
            </Link>
          )
        )
      }
    />
  );
}

export function LearnedTab({ detail }: { detail: ClassDetail }): ReactNode {
  const { code, role } = detail;
  return (
    <Loaded query={useTeacherData<Learned>(`${classPath(code)}/insights/learned`)}>
      {(learned) => (
        <>
          <Findings detail={detail} learned={learned} />
          <Pages code={code} topics={learned.topics} />
          <Doubtful code={code} topics={learned.topics} />
          <ForWhom topics={learned.topics} />
          <Prerequisites suspected={learned.prerequisites} />
          {learned.exams.map((exam) => (
            <WhereExamStops key={exam.id} code={code} exam={exam} />
          ))}
          {role !== "assistant" && <Misconceptions code={code} />}
          <Time days={learned.days} waves={learned.waves} />
          <ClassSwitches code={code} />
        </>
      )}
    </Loaded>
  );
}
