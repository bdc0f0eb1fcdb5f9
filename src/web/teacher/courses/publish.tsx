import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { Changes, Draft, Upload } from "../../../server/editing-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Notice } from "../../shared/notice.tsx";
import { Action } from "../action.tsx";
import { ProblemList } from "../editor/problem-list.tsx";
import { useWorkspace } from "../editor/workspace.ts";
import { call } from "../session.ts";
import { count } from "../strings.ts";
import { coursePath, draftPath } from "./addresses.ts";
import { WhatChanged, WhomItAffects } from "./changes.tsx";
import { asZip, ZipField } from "./upload.tsx";

function Review({ draft: { course, behind }, changes }: { draft: Draft; changes: Changes }): ReactNode {
  const navigate = useNavigate();
  const { revision, published, errors, files, classes } = changes;
  if (errors.length > 0) {
    return (
      <Notice tone="bad" title={`Fix ${count(errors.length, "error", "errors")} before you publish`}>
        <ProblemList course={course} problems={errors} />
      </Notice>
    );
  }
  if (files.length === 0) return <Notice tone="good">The draft is the same as what learners see.</Notice>;
  const learners = classes.reduce((sum, each) => sum + each.learners, 0);
  const publish = async (): Promise<void> => {
    await call("POST", `${coursePath(course)}/versions`, { revision, published });
    await navigate(`/teach${coursePath(course)}/versions`);
  };
  return (
    <>
      {behind && (
        <Notice tone="warm" title="Another version was published after this draft was begun">
          Publishing replaces it. The changes below are from that version.
        </Notice>
      )}
      <WhatChanged course={course} changes={changes} />
      <WhomItAffects classes={classes} />
      <div className="row">
        <Action label="Publish…" look="primary" title="Publish this draft?" action="Publish now" run={publish}>
          <p>
            {published
              ? `It reaches ${count(learners, "learner", "learners")} at once. You can undo it under Versions.`
              : "You can then open a class on it."}
          </p>
        </Action>
      </div>
    </>
  );
}

function StartOver({ draft: { course, revision, published, changed } }: { draft: Draft }): ReactNode {
  const workspace = useWorkspace(course);
  const navigate = useNavigate();
  const leaveFor = async (address: string, skipped?: string[]): Promise<void> => {
    for (const path of workspace.files.keys()) workspace.close(path);
    await navigate(address, { state: { skipped } });
  };
  const replace = async ({ zip }: { zip: File }): Promise<void> => {
    const { skipped } = await call<Upload>("PUT", draftPath(course, "/zip", { revision }), asZip(zip));
    await leaveFor(`/teach${coursePath(course)}/publish`, skipped);
  };
  const discard = async (): Promise<void> => {
    await call("DELETE", draftPath(course, "", { revision }));
    await leaveFor(published ? `/teach${coursePath(course)}/publish` : "/teach/courses");
  };
  return (
    <div className="row start-over">
      <Action look="quiet" label="Replace with a zip…" title="Replace the draft’s files" action="Upload" run={replace}>
        <p>{changed && "Every editor’s unpublished changes will be lost. "}Learners see nothing until you publish.</p>
        <ZipField />
      </Action>
      {changed && (
        <Action look="quiet" label="Discard the draft…" title="Discard the draft?" action="Discard" run={discard}>
          <p>
            {published ? "Every editor’s unpublished changes will be lost." : "The whole course will be deleted."} This
            cannot be undone, so download it first if in doubt.
          </p>
        </Action>
      )}
    </div>
  );
}

export function Publish({ draft }: { draft: Draft }): ReactNode {
  const workspace = useWorkspace(draft.course);
  const path = draftPath(draft.course, "/changes");
  const changes = useQuery({
    queryKey: ["teacher", path, draft.revision, draft.published],
    queryFn: () => workspace.flush().then(() => call<Changes>("GET", path)),
    gcTime: 0,
  });
  return (
    <div className="stack sheet">
      <Loaded query={changes}>{(changes) => <Review draft={draft} changes={changes} />}</Loaded>
      <StartOver draft={draft} />
    </div>
  );
}
