import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, Navigate } from "react-router";
import type { AcceptRequest } from "../../../server/people-api.ts";
import { DeadEnd } from "../../shared/dead-end.tsx";
import { Field, Form, Submit } from "../../shared/form.tsx";
import { Frame } from "../../shared/frame.tsx";
import { Loading } from "../../shared/loaded.tsx";
import { Failure } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { request } from "../../shared/request.ts";
import { useSignIn } from "../session.ts";
import { NewPassword } from "./new-password.tsx";

/** Where both an invitation and a password reset lead. */
export function Accept({ token }: { token: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => request<{ name: string }>("POST", "/invitation", { body: { token } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const accept = useSignIn<AcceptRequest>("/invitation/password");
  if (accept.isSuccess) return <Navigate to="/teach" replace />;
  if (error) {
    return (
      <DeadEnd title="This link doesn’t work" why={error.message}>
        <Link className="button primary" to="/teach">
          Go to sign-in
        </Link>
      </DeadEnd>
    );
  }
  if (!data) return <Loading />;
  return (
    <Frame>
      <div className="column narrow card stack">
        <PageHeading>Choose your password</PageHeading>
        <Form onSubmit={({ password }: AcceptRequest) => accept.mutate({ token, password })} busy={accept.isPending}>
          <Field label="Name" help="You’ll sign in with it." value={data.name} readOnly autoComplete="username" />
          <NewPassword />
          <Failure error={accept.error} />
          <Submit>Save and sign in</Submit>
        </Form>
      </div>
    </Frame>
  );
}
