import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import type { ClassSummary } from "../../../server/api.ts";
import type { Draft } from "../../../server/editing-api.ts";
import { Failure } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { coursePath } from "../courses/addresses.ts";
import { call } from "../session.ts";

export function Created({ draft: { course, title, revision } }: { draft: Draft }): ReactNode {
  const navigate = useNavigate();
  const teach = useMutation({
    async mutationFn() {
      await call("POST", `${coursePath(course)}/versions`, { revision, published: null });
      return call<ClassSummary>("POST", "/classes", { course });
    },
    onSuccess: ({ code }) => navigate(`/teach/${code}`, { replace: true }),
  });
  return (
    <div className="card stack">
      <PageHeading>{`${title} is ready`}</PageHeading>
      <p>It is stored as a draft. Learners see nothing of it until you publish.</p>
      <Failure error={teach.error} />
      <div className="row">
        <button className="button primary" type="button" onClick={() => teach.isPending || teach.mutate()}>
          {teach.isPending ? "Publishing…" : "Publish and open a class"}
        </button>
        <Link className="button" to={`/teach${coursePath(course)}`} replace>
          Edit it first
        </Link>
      </div>
    </div>
  );
}
