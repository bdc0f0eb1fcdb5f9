import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { DraftFile } from "../../../server/editing-api.ts";
import { Field } from "../../shared/form.tsx";
import { Action } from "../action.tsx";
import { draftPath, editorAddress } from "../courses/addresses.ts";
import { starterTopic } from "../courses/starter.ts";
import { call, refreshTeacherData } from "../session.ts";
import type { Workspace } from "./workspace.ts";

function PathField({ value }: { value: string }): ReactNode {
  return (
    <Field
      label="File name"
      help="Such as 02-fractions.md. The number sets the order, and a / puts it in a folder."
      name="path"
      defaultValue={value}
      required
      autoComplete="off"
      spellCheck={false}
    />
  );
}

/** Shows a file once the tree has it. */
function useOpen(course: string): (path: string) => Promise<void> {
  const navigate = useNavigate();
  return (path) => refreshTeacherData().then(() => navigate(editorAddress(course, path)));
}

export function AddFile({ course, folder }: { course: string; folder: string }): ReactNode {
  const open = useOpen(course);
  const add = async ({ path: typed }: { path: string }): Promise<void> => {
    const path = /\.\w+$/.test(typed.trim()) ? typed.trim() : `${typed.trim()}.md`;
    const isTopic = path.endsWith(".md") && !/(^|\/)index\.md$/.test(path);
    const text = isTopic ? starterTopic("New topic") : "";
    const added = await call<DraftFile>("PUT", draftPath(course, "/file"), { path, text, revision: null });
    await open(added.path);
  };
  return (
    <Action label="New file" look="quiet" title="New file" action="Create" run={add}>
      <PathField value={folder} />
    </Action>
  );
}

export function FileActions({ workspace, file }: { workspace: Workspace; file: DraftFile }): ReactNode {
  const { course } = workspace;
  const { path } = file;
  const open = useOpen(course);
  const savedRevision = async (): Promise<string> => {
    await workspace.flush();
    return workspace.files.get(path)?.revision ?? file.revision;
  };
  const rename = async ({ path: to }: { path: string }): Promise<void> => {
    if (to.trim() === path) return;
    const body = { path, to: to.trim(), revision: await savedRevision() };
    await open((await call<DraftFile>("POST", draftPath(course, "/rename"), body)).path);
  };
  const remove = async (): Promise<void> => {
    await call("DELETE", draftPath(course, "/file", { path, revision: await savedRevision() }));
    await open("course.yaml");
  };
  return (
    <>
      <Action label="Rename" look="quiet" title="Rename or move" run={rename}>
        <PathField value={path} />
      </Action>
      <Action label="Delete" look="quiet" title={`Delete ${path}?`} run={remove}>
        <p>
          {file.status === "same"
            ? "It is deleted from the draft. Published versions keep it."
            : "What you have not published of it will be lost."}
        </p>
      </Action>
    </>
  );
}
