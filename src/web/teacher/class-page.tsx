import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import type { ClassDetail } from "../../server/api.ts";
import { Loaded } from "../shared/loaded.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { classPath } from "../shared/request.ts";
import { Assignments } from "./assignments/assignments.tsx";
import { Gradebook } from "./assignments/gradebook.tsx";
import { coursePath } from "./courses/addresses.ts";
import { ReportCount, Reports } from "./marks/reports.tsx";
import { Timeline } from "./marks/timeline.tsx";
import { OpenAnswers } from "./open-answers.tsx";
import { Overview } from "./overview.tsx";
import { RosterTab } from "./people/roster.tsx";
import { Settings } from "./people/settings.tsx";
import { useTeacherData } from "./session.ts";
import { type Tab, Tabs } from "./tabs.tsx";

const tabs: Tab<{ detail: ClassDetail }>[] = [
  { path: "", label: "Overview", Screen: Overview },
  { path: "assignments", label: "Assignments", Screen: Assignments },
  { path: "gradebook", label: "Gradebook", Screen: Gradebook },
  { path: "reports", label: "Reported", Screen: Reports, Badge: ReportCount },
  { path: "timeline", label: "Timeline", Screen: Timeline },
  { path: "open-answers", label: "Open answers", Screen: OpenAnswers },
  { path: "roster", label: "Roster", Screen: RosterTab },
];
const teachersTabs = [...tabs, { path: "settings", label: "Settings", Screen: Settings }];

export function ClassPage(): ReactNode {
  const path = classPath(useParams().code!);
  return (
    <Loaded query={useTeacherData<ClassDetail>(path)}>
      {(detail) => (
        <div className="stack">
          <div className="row apart">
            <div>
              <PageHeading>{detail.name}</PageHeading>
              {detail.name !== detail.course.title && <p className="muted">{detail.course.title}</p>}
            </div>
            <div className="row">
              {detail.mayEditCourse && (
                <Link className="button" to={`/teach${coursePath(detail.course.id)}`}>
                  Edit course
                </Link>
              )}
              <a className="button" href={`/api/teacher${path}/grades.csv`} download>
                Download grades
              </a>
            </div>
          </div>
          <Tabs
            label="Class"
            base={`/teach/${detail.code}`}
            tabs={detail.role === "assistant" ? tabs : teachersTabs}
            props={{ detail }}
          />
        </div>
      )}
    </Loaded>
  );
}
