import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import type { Ticket } from "../../server/lti-api.ts";
import { Failure } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { saveFile } from "../shared/save-file.ts";
import { call, send } from "../teacher/session.ts";

const STAFF_API = "/api/teacher";

export function NewTabButton({ className }: { className?: string }): ReactNode {
  const open = useMutation({
    async mutationFn(tab: Window | null) {
      if (!tab) throw new Error("The browser blocked the new tab.");
      const { ticket } = await call<Ticket>("POST", "/tickets");
      tab.location.replace(`${location.origin}${location.pathname}${location.search}#lti=${ticket}`);
    },
    onError: (_error, tab) => tab?.close(),
  });
  return (
    <>
      <button className={className} type="button" onClick={() => open.mutate(window.open())}>
        Open in a new tab
      </button>
      <Failure error={open.error} />
    </>
  );
}

/** The editor's images need a cookie, and its unsaved text needs storage. A frame may get neither. */
export function NeedsOwnTab(): ReactNode {
  return (
    <div className="column narrow card stack">
      <PageHeading>Courses</PageHeading>
      <p className="muted">Courses are written and imported in a tab of their own.</p>
      <NewTabButton className="button primary" />
    </div>
  );
}

/** A plain link to a file carries only cookies, so here its file is fetched with the frame's own session. */
export function FramedDownloads(): ReactNode {
  const { mutate, error } = useMutation({
    async mutationFn(path: string) {
      const response = await send("GET", path);
      const name = /filename="?([^";]+)/.exec(response.headers.get("content-disposition") ?? "")?.[1];
      saveFile(name ?? "download", await response.blob());
    },
  });
  useEffect(() => {
    const intercept = (event: MouseEvent): void => {
      const href = (event.target as Element).closest(`a[download][href^="${STAFF_API}/"]`)?.getAttribute("href");
      if (!href) return;
      event.preventDefault();
      mutate(href.slice(STAFF_API.length));
    };
    document.addEventListener("click", intercept);
    return () => document.removeEventListener("click", intercept);
  }, [mutate]);
  return <Failure error={error} />;
}
