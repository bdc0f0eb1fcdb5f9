import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "react-router";
import type { Draft } from "../../../server/editing-api.ts";
import { Notice } from "../../shared/notice.tsx";
import { count } from "../strings.ts";
import { CodeEditor, type EditorHandle } from "./code-editor.tsx";
import { Conflict } from "./conflict.tsx";
import { ImageDialog } from "./image-dialog.tsx";
import { PreviewPane } from "./preview-pane.tsx";
import { ProblemList } from "./problem-list.tsx";
import { usePreview } from "./use-preview.ts";
import { useProblems } from "./use-problems.ts";
import type { OpenFile, Workspace } from "./workspace.ts";

interface Props {
  draft: Draft;
  workspace: Workspace;
  file: OpenFile;
  /** The file's name, and what can be done with it. */
  children: ReactNode;
}

export function TextPane({ draft, workspace, file, children }: Props): ReactNode {
  const { path, text, state } = file;
  const editor = useRef<EditorHandle>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [images, setImages] = useState<File[]>([]);
  const preview = usePreview(draft.course, path, text);
  const problems = useProblems(draft, file, preview.problems);
  const problemsHere = useMemo(() => problems.filter(({ file }) => file === path), [problems, path]);
  const isMarkdown = /\.md$/i.test(path);

  const location = useLocation();
  useEffect(() => {
    const line = Number.parseInt(new URLSearchParams(location.search).get("line") ?? "", 10);
    if (line) editor.current?.goTo(line);
  }, [location]);

  return (
    <>
      <div className="row file-bar">
        {children}
        {isMarkdown && (
          <button className="button quiet" type="button" onClick={() => picker.current?.click()}>
            Add image
          </button>
        )}
        <input
          ref={picker}
          type="file"
          accept="image/*,audio/*,video/*"
          multiple
          hidden
          onChange={({ target }) => {
            setImages([...target.files!]);
            target.value = "";
          }}
        />
      </div>
      {state === "refused" && (
        <div role="alert">
          <Notice tone="bad" title="The server did not save this text">
            {file.refusal}
          </Notice>
        </div>
      )}
      <div className="panes">
        <CodeEditor
          ref={editor}
          path={path}
          text={text}
          problems={problemsHere}
          onChange={(typed) => workspace.type(path, typed)}
          onFiles={(files) => isMarkdown && setImages(files)}
        />
        {state === "conflict" ? (
          <Conflict file={file} onKeep={(whose) => workspace.resolve(path, whose)} />
        ) : (
          <PreviewPane preview={preview} />
        )}
      </div>
      <section className="checker" aria-label="Checker">
        <h2 className="eyebrow">
          Checker: {problems.length > 0 ? count(problems.length, "problem", "problems") : "no problems"}
        </h2>
        <ProblemList course={draft.course} problems={problems} />
      </section>
      {images[0] && (
        <ImageDialog
          key={images.length}
          draft={draft}
          from={path}
          image={images[0]}
          onAdded={(markdown) => {
            // The editor can take the focus only once the dialog is gone.
            flushSync(() => setImages(images.slice(1)));
            editor.current?.insert(markdown);
          }}
          onClose={() => setImages(images.slice(1))}
        />
      )}
    </>
  );
}
