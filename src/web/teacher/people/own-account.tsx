import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { PasswordChange } from "../../../server/people-api.ts";
import { Field, Form, Submit } from "../../shared/form.tsx";
import { Failure, Notice } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { call } from "../session.ts";
import { NewPassword } from "./new-password.tsx";

export function OwnAccount({ name }: { name: string }): ReactNode {
  const change = useMutation({ mutationFn: (body: PasswordChange) => call("PUT", "/password", body) });
  return (
    <div className="column narrow card stack">
      <PageHeading>Change your password</PageHeading>
      <p className="muted">You are signed in as {name}.</p>
      <div role="status">
        {change.isSuccess && <Notice tone="good">It is changed, and your other devices are signed out.</Notice>}
      </div>
      {!change.isSuccess && (
        <Form onSubmit={change.mutate} busy={change.isPending}>
          <Field label="Current password" name="current" type="password" required autoComplete="current-password" />
          <NewPassword label="New password" />
          <Failure error={change.error} />
          <Submit>Change password</Submit>
        </Form>
      )}
    </div>
  );
}
