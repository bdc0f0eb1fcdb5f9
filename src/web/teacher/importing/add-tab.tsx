import type { ReactNode } from "react";
import type { Draft } from "../../../server/editing-api.ts";
import { useWorkspace } from "../editor/workspace.ts";
import { DropZone } from "./drop-zone.tsx";

export function AddQuestions({ draft: { course } }: { draft: Draft }): ReactNode {
  const workspace = useWorkspace(course);
  return (
    <div className="sheet">
      <DropZone title="Add a question bank to this draft" course={course} before={() => workspace.flush()} />
    </div>
  );
}
