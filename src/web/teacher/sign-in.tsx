import type { ReactNode } from "react";
import type { SignInRequest } from "../../server/api.ts";
import { Field, Form, Submit } from "../shared/form.tsx";
import { Failure, Notice } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { useSetupNeeded, useSignIn } from "./session.ts";

export function SignIn(): ReactNode {
  const signIn = useSignIn<SignInRequest>("/teacher/session");
  return (
    <div className="column narrow card stack">
      <PageHeading>Teacher sign-in</PageHeading>
      {useSetupNeeded() ? (
        <Notice tone="calm" title="This server has no teacher yet">
          Open the set-up link that it printed when it started, to create the first account.
        </Notice>
      ) : (
        <Form onSubmit={signIn.mutate} busy={signIn.isPending}>
          <Field label="Name" name="name" required autoComplete="username" />
          <Field label="Password" name="password" type="password" required autoComplete="current-password" />
          <Failure error={signIn.error} />
          <Submit>Sign in</Submit>
          <p className="small">Forgotten your password? Your administrator can send you a link to choose a new one.</p>
        </Form>
      )}
    </div>
  );
}
