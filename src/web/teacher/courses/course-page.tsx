import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import type { Draft, Trial } from "../../../server/editing-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Failure } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { Editor } from "../editor/editor.tsx";
import { useWorkspace } from "../editor/workspace.ts";
import { AddQuestions } from "../importing/add-tab.tsx";
import { call, useTeacherData } from "../session.ts";
import { type Tab, Tabs } from "../tabs.tsx";
import { rememberTrial } from "../trial.tsx";
import { coursePath, draftPath, editorAddress } from "./addresses.ts";
import { MoodleExport } from "./moodle-export.tsx";
import { Publish } from "./publish.tsx";
import { CourseState } from "./state.tsx";
import { Skipped } from "./upload.tsx";
import { Versions } from "./versions.tsx";

const tabs: Tab<{ draft: Draft }>[] = [
  { path: "", label: "Edit", Screen: Editor },
  { path: "import", label: "Import questions", Screen: AddQuestions },
  { path: "publish", label: "Review and publish", Screen: Publish },
  { path: "versions", label: "Versions", Screen: Versions },
];

function SaveState({ course }: { course: string }): ReactNode {
  const { unsaved } = useWorkspace(course);
  const stuck = unsaved.find(({ state }) => state === "conflict" || state === "refused");
  if (stuck) return <Link to={editorAddress(course, stuck.path)}>Not saved: {stuck.path}</Link>;
  if (unsaved.some(({ state }) => state === "offline"))
    return <span className="badge bad">Offline: kept in this browser</span>;
  return unsaved.length > 0 ? "Saving…" : "Saved";
}

function Heading({ draft }: { draft: Draft }): ReactNode {
  const { course, changed } = draft;
  const workspace = useWorkspace(course);
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const edited = changed || workspace.unsaved.length > 0;
  const afterSaving = useMutation({ mutationFn: (act: () => unknown) => workspace.flush().then(act) });
  const viewAsLearner = async (): Promise<void> => {
    const of = edited ? "draft" : "published";
    const { code, path } = await call<Trial>("POST", `${coursePath(course)}/trials`, { of, unlocked: true });
    rememberTrial(code, { of, back: pathname + search });
    await navigate(path);
  };
  const download = (): void =>
    Object.assign(document.createElement("a"), {
      href: `/api/teacher${draftPath(course, "/zip")}`,
      download: "",
    }).click();
  return (
    <>
      <div className="row apart">
        <div className="row course-title">
          <PageHeading>{draft.title}</PageHeading>
          <CourseState published={draft.published !== null} changed={edited} />
          <p className="small save-state" role="status">
            <SaveState course={course} />
          </p>
        </div>
        <div className="row">
          <button className="button" type="button" onClick={() => afterSaving.mutate(viewAsLearner)}>
            View as learner
          </button>
          <button className="button" type="button" onClick={() => afterSaving.mutate(download)}>
            Download
          </button>
          <MoodleExport course={course} />
        </div>
      </div>
      <Failure error={afterSaving.error} />
    </>
  );
}

export default function CoursePage(): ReactNode {
  const course = useParams().course!;
  return (
    <Loaded query={useTeacherData<Draft>(draftPath(course))}>
      {(draft) => (
        <div key={course} className="stack tight course-page">
          <Heading draft={draft} />
          <Skipped />
          <Tabs label="Course" base={`/teach${coursePath(course)}`} tabs={tabs} props={{ draft }} />
        </div>
      )}
    </Loaded>
  );
}
