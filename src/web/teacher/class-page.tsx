import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import type { ClassDetail } from "../../server/api.ts";
import { Loaded } from "../shared/loaded.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { classPath } from "../shared/request.ts";
import { Assignments } from "./assignments/assignments.tsx";
import { Gradebook } from "./assignments/gradebook.tsx";
import { ClassTimeZone } from "./class-time.tsx";
import { DoesItHelp } from "./comparison/comparison.tsx";
import { coursePath } from "./courses/addresses.ts";
import { Exams } from "./exams.tsx";
import { Questions } from "./insights/questions.tsx";
import { LearnedTab } from "./learned/learned.tsx";
import { LmsFailureCount, LmsFailureNotice, LmsTab } from "./lti/lms-tab.tsx";
import { ReportCount, Reports } from "./marks/reports.tsx";
import { Timeline } from "./marks/timeline.tsx";
import { OpenAnswers } from "./open-answers.tsx";
import { Overview } from "./overview.tsx";
import { RosterTab } from "./people/roster.tsx";
import { Settings } from "./people/settings.tsx";
import { useTeacherData } from "./session.ts";
import { SimulatedNotice } from "./simulated-notice.tsx";
import { GroupedTabs, type Tab } from "./tabs.tsx";

function tabsFor({ role, exams, lms }: ClassDetail): Record<string, Tab<{ detail: ClassDetail }>[]> {
  const forTeachers = (...tabs: Tab<{ detail: ClassDetail }>[]) => (role === "assistant" ? [] : tabs);
  return {
    Insights: [
      { path: "", label: "Overview", Screen: Overview },
      { path: "questions", label: "Questions", Screen: Questions },
      { path: "learned", label: "What the tutor has learned", Screen: LearnedTab },
      ...forTeachers({ path: "comparison", label: "Does it help?", Screen: DoesItHelp }),
    ],
    Grades: [
      { path: "assignments", label: "Assignments", Screen: Assignments },
      { path: "gradebook", label: "Gradebook", Screen: Gradebook },
      ...(exams.length > 0 ? [{ path: "exams", label: "Exams", Screen: Exams }] : []),
      ...(lms ? [{ path: "lms", label: "LMS", Screen: LmsTab, Badge: LmsFailureCount }] : []),
    ],
    Answers: [
      { path: "reports", label: "Reported", Screen: Reports, Badge: ReportCount },
      { path: "timeline", label: "Timeline", Screen: Timeline },
      { path: "open-answers", label: "Open answers", Screen: OpenAnswers },
    ],
    "Set-up": [
      { path: "roster", label: "Roster", Screen: RosterTab },
      ...forTeachers({ path: "settings", label: "Settings", Screen: Settings }),
    ],
  };
}

export function ClassPage(): ReactNode {
  const path = classPath(useParams().code!);
  return (
    <Loaded query={useTeacherData<ClassDetail>(`${path}?brief=true`)}>
      {(detail) => (
        <div className="stack">
          <div className="row apart">
            <div>
              <PageHeading>{detail.name}</PageHeading>
              {!detail.name.includes(detail.course.title) && <p className="muted">{detail.course.title}</p>}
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
          {detail.simulated && <SimulatedNotice />}
          <LmsFailureNotice detail={detail} />
          <ClassTimeZone name={detail.timeZone}>
            <GroupedTabs label="Class" base={`/teach/${detail.code}`} groups={tabsFor(detail)} props={{ detail }} />
          </ClassTimeZone>
        </div>
      )}
    </Loaded>
  );
}
