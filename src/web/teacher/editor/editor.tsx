import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { Draft, DraftFile } from "../../../server/editing-api.ts";
import { Loading } from "../../shared/loaded.tsx";
import { Failure } from "../../shared/notice.tsx";
import { AddFile, FileActions } from "./file-actions.tsx";
import { FileTree } from "./file-tree.tsx";
import { folderOf } from "./paths.ts";
import { TextPane } from "./text-pane.tsx";
import { useWorkspace } from "./workspace.ts";
import "./editor.css";

function OtherFile({ file: { path, url, size } }: { file: DraftFile }): ReactNode {
  return (
    <div className="card stack prose">
      {url && /\.(png|jpe?g|gif|svg|webp|avif)$/i.test(path) && <img src={url} alt={path} />}
      <p className="small">
        {Math.ceil(size / 1000)} kB. It is not text, so it cannot be edited here. {url && <a href={url}>Open it</a>}
      </p>
    </div>
  );
}

function FilePane({ draft, path }: { draft: Draft; path: string }): ReactNode {
  const workspace = useWorkspace(draft.course);
  const listed = draft.files.find((file) => file.path === path);
  const open = workspace.files.get(path);
  // The draft is polled, so another editor's save arrives here too.
  const { error } = useQuery({
    queryKey: ["teacher", "file", draft.course, path, listed?.revision],
    queryFn: () => workspace.load(path).then(() => null),
    enabled: listed?.kind === "text" && listed.revision !== open?.revision,
    gcTime: 0,
  });
  const heading = (
    <>
      <h2>{path}</h2>
      {listed && <FileActions workspace={workspace} file={listed} />}
    </>
  );
  if (open && (listed || open.state !== "saved")) {
    return (
      <TextPane draft={draft} workspace={workspace} file={open}>
        {heading}
      </TextPane>
    );
  }
  if (!listed) return <p className="card muted">The draft has no file {path}. Choose another, or add it.</p>;
  return (
    <>
      <div className="row file-bar">{heading}</div>
      {listed.kind !== "text" ? <OtherFile file={listed} /> : error ? <Failure error={error} /> : <Loading />}
    </>
  );
}

export function Editor({ draft }: { draft: Draft }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const { state } = useLocation();
  const asked = search.get("file");
  const path = asked ?? draft.files.find(({ path }) => /(?<!index)\.md$/.test(path))?.path ?? "course.yaml";
  // The address names the file, so that it stays open when files are added before it.
  useEffect(() => {
    if (!asked) setSearch({ file: path }, { replace: true, state });
  }, [asked, path, state, setSearch]);
  const files = useRef<HTMLElement>(null);
  useEffect(() => {
    if (asked) files.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [asked]);
  return (
    <div className="editor">
      <nav ref={files} className="files" aria-label="Files">
        <div className="row apart">
          <h2 className="eyebrow">Files</h2>
          <AddFile course={draft.course} folder={folderOf(path)} />
        </div>
        <FileTree course={draft.course} files={draft.files} current={path} />
      </nav>
      <div className="open-file">
        <FilePane key={path} draft={draft} path={path} />
      </div>
    </div>
  );
}
