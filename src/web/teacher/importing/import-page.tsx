import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import type { Draft, ImportState } from "../../../server/editing-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Meter } from "../../shared/meter.tsx";
import { Notice } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { coursePath } from "../courses/addresses.ts";
import { call, refreshTeacherData } from "../session.ts";
import { counted } from "../strings.ts";
import { Created } from "./created.tsx";
import { DropZone } from "./drop-zone.tsx";
import { Reread } from "./encoding.tsx";
import { ReviewImport } from "./review.tsx";

const POLL_MS = 300;

function Progress({ done, found }: ImportState["progress"]): ReactNode {
  const figure = found > 0 ? `${counted({ count: done, of: found })} questions` : "";
  return (
    <div className="card">
      <Meter label="Reading the file…" figure={figure} share={found > 0 ? done / found : 0} />
    </div>
  );
}

function Unreadable({ state }: { state: ImportState }): ReactNode {
  return (
    <>
      <div role="alert">
        <Notice tone="bad" title="This file could not be imported">
          <p className="typed">{state.failure}</p>
        </Notice>
      </div>
      <Reread state={state} />
      <DropZone title="Try another file" course={state.course} />
    </>
  );
}

function Import({ state, onCreated }: { state: ImportState; onCreated: (draft: Draft) => void }): ReactNode {
  const { id, name, course, review, failure } = state;
  const navigate = useNavigate();
  const cancel = useMutation({
    mutationFn: () => call("DELETE", `/imports/${id}`),
    onSettled: () => navigate(`/teach${course ? coursePath(course) : "/courses"}`, { replace: true }),
  });
  const onStored = async (draft: Draft): Promise<void> => {
    await refreshTeacherData();
    await (course ? navigate(`/teach${coursePath(course)}/publish`, { replace: true }) : onCreated(draft));
  };
  return (
    <div className="stack importing">
      <div className="row apart">
        <PageHeading>{`Import ${name}`}</PageHeading>
        <button className="button quiet" type="button" onClick={() => cancel.mutate()}>
          Cancel
        </button>
      </div>
      <p className="muted" role="status">
        {review && `Read as ${review.formats.join(", ")}. `}Nothing is stored until you confirm.
      </p>
      {review && <ReviewImport state={state} review={review} onStored={onStored} />}
      {failure && <Unreadable state={state} />}
      {!review && !failure && <Progress {...state.progress} />}
    </div>
  );
}

export default function ImportPage(): ReactNode {
  const id = useParams().id!;
  const [created, setCreated] = useState<Draft>();
  const query = useQuery({
    queryKey: ["import", id],
    queryFn: () => call<ImportState>("GET", `/imports/${id}`),
    refetchInterval: ({ state: { data, error } }) => !(error || data?.review || data?.failure) && POLL_MS,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  if (created) return <Created draft={created} />;
  return <Loaded query={query}>{(state) => <Import key={id} state={state} onCreated={setCreated} />}</Loaded>;
}
