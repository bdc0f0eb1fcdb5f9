import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import type { Draft, DraftProblems, Problem } from "../../../server/editing-api.ts";
import { draftPath } from "../courses/addresses.ts";
import { call } from "../session.ts";
import type { OpenFile } from "./workspace.ts";

/** Checking a whole course takes the server far longer than a preview does, so it waits for a pause. */
const pauseMs = 1500;

/** The whole draft's problems as last checked, with the open file's replaced by `live` while those are newer. */
export function useProblems(draft: Draft, { path, state }: OpenFile, live: Problem[]): Problem[] {
  const [revision, setRevision] = useState(draft.revision);
  const saved = state === "saved";
  useEffect(() => {
    if (!saved) return;
    const timer = setTimeout(() => setRevision(draft.revision), pauseMs);
    return () => clearTimeout(timer);
  }, [draft.revision, saved]);
  const { data } = useQuery({
    queryKey: ["teacher", "problems", draft.course, revision],
    queryFn: () => call<DraftProblems>("GET", draftPath(draft.course, "/problems")),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const fresh = saved && data?.revision === draft.revision;
  return useMemo(() => {
    const checked = data?.problems ?? [];
    const here = (fresh ? checked : live).filter(({ file }) => file === path);
    return [...here, ...checked.filter(({ file }) => file !== path)];
  }, [data, fresh, live, path]);
}
