import type { ReactNode } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { Learned } from "../../../server/learned-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { FindingList } from "../charts/finding-list.tsx";
import { Exams } from "../exams.tsx";
import { Misconceptions } from "../misconceptions.tsx";
import { useTeacherData } from "../session.ts";
import { ClassSwitches } from "../steering/class-switches.tsx";
import { PageSwitches } from "../steering/page-switches.tsx";
import { WhereExamStops } from "./exam-stops.tsx";
import { Doubtful, ForWhom, Pages } from "./pages.tsx";
import { Prerequisites } from "./prerequisites.tsx";
import { Time } from "./time.tsx";

function Findings({ code, learned: { findings, topics } }: { code: string; learned: Learned }): ReactNode {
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
        kind === "weak-page" && (
          <PageSwitches code={code} task={id} title={`Weak page: ${pages.find((page) => page.id === id)!.title}`} />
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
          <Findings code={code} learned={learned} />
          <Pages code={code} topics={learned.topics} />
          <Doubtful code={code} topics={learned.topics} />
          <ForWhom topics={learned.topics} />
          <Prerequisites suspected={learned.prerequisites} />
          <Exams detail={detail} />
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
