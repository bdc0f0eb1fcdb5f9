import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { Link, useNavigate } from "react-router";
import type { ClassInfo, JoinRequest, KeyRequest, LearnerSession } from "../../server/api.ts";
import { DeadEnd } from "../shared/dead-end.tsx";
import { Field, Form, Submit } from "../shared/form.tsx";
import { Frame } from "../shared/frame.tsx";
import { Loading } from "../shared/loaded.tsx";
import { Failure, Notice } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { persistently } from "../shared/query-client.ts";
import { classPath, request } from "../shared/request.ts";
import { useStrings } from "../shared/strings.ts";
import { remember } from "./memberships.ts";
import { Credit, Prose } from "./prose.tsx";

/** Opens a session, and goes to the lesson. That also takes a private key out of the address bar. */
function useEntry(info: ClassInfo, path: string): (body: JoinRequest | KeyRequest) => Promise<void> {
  const navigate = useNavigate();
  return async (body) => {
    const session = await request<LearnerSession>("POST", classPath(info.code) + path, { body });
    remember({ code: info.code, className: info.name, ...session });
    await navigate(`/c/${info.code}`, { replace: true });
  };
}

export function Join({ info }: { info: ClassInfo }): ReactNode {
  const { join } = useStrings();
  const enter = useMutation({ mutationFn: useEntry(info, "/learners") });
  return (
    <Frame>
      <div className="column narrow card stack">
        <div className="stack tight">
          <p className="eyebrow">{join.eyebrow}</p>
          <PageHeading lang={info.course.language}>{info.name}</PageHeading>
          <Prose html={info.course.descriptionHtml} className="muted" />
        </div>
        {info.openJoining ? (
          <>
            {" "}
            <Form onSubmit={enter.mutate} busy={enter.isPending}>
              <Field label={join.name} help={join.nameHelp} name="name" required maxLength={100} autoComplete="name" />
              <Failure error={enter.error} />
              <Submit>{join.submit}</Submit>
            </Form>
            <p className="small">{join.returning}</p>
          </>
        ) : (
          <Notice tone="calm" title={join.closedTitle}>
            {join.closed}
          </Notice>
        )}
        <Credit html={info.course.creditHtml} />
      </div>
    </Frame>
  );
}

export function Return({ info, secret }: { info: ClassInfo; secret: string }): ReactNode {
  const { join } = useStrings();
  const { mutate, error } = useMutation({ mutationFn: useEntry(info, "/sessions"), ...persistently });
  useEffect(() => mutate({ key: secret }), [mutate, secret]);
  if (!error) return <Loading />;
  return (
    <DeadEnd title={info.name} why={join.badKey}>
      <Link className="button" to={`/c/${info.code}`} replace>
        {join.withoutKey}
      </Link>
    </DeadEnd>
  );
}
