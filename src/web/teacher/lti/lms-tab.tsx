import type { ReactNode } from "react";
import { Link, useMatch } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { ClassLms } from "../../../server/lms-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Notice } from "../../shared/notice.tsx";
import { classPath } from "../../shared/request.ts";
import { useTeacherData } from "../session.ts";
import { LmsColumnCard } from "./lms-column.tsx";
import { LmsRoster } from "./lms-roster.tsx";

export function LmsTab({ detail }: { detail: ClassDetail }): ReactNode {
  const path = `${classPath(detail.code)}/lms`;
  return (
    <Loaded query={useTeacherData<ClassLms>(path)}>
      {({ name, columns, roster }) => (
        <>
          <p className="muted">
            Grades go to {name} by themselves, from a learner’s first finished topic. If it cannot be reached they wait
            here, and arrive later with the time when the work was done.
          </p>
          {columns.length === 0 && (
            <p className="card muted">No columns yet. Each link appears here once someone has opened it in {name}.</p>
          )}
          {columns.map((column) => (
            <LmsColumnCard key={column.id} path={path} column={column} />
          ))}
          <LmsRoster path={path} roster={roster} />
        </>
      )}
    </Loaded>
  );
}

export function LmsFailureCount({ detail: { lms } }: { detail: ClassDetail }): ReactNode {
  if (!lms?.failures) return null;
  return (
    <>
      {" "}
      <span className="badge warm">
        {lms.failures}
        <span className="unseen"> failed</span>
      </span>
    </>
  );
}

/** Above every other tab of the class. */
export function LmsFailureNotice({ detail: { lms, code } }: { detail: ClassDetail }): ReactNode {
  const isOnTab = useMatch("/teach/:code/lms");
  if (!lms?.failures || isOnTab) return null;
  return (
    <Notice tone="warm">
      The grades or the roster are not in step with {lms.name}. <Link to={`/teach/${code}/lms`}>See what failed</Link>
    </Notice>
  );
}
