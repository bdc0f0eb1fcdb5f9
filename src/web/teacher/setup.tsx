import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router";
import type { SetupRequest } from "../../server/api.ts";
import { Field, Form, Submit } from "../shared/form.tsx";
import { Frame } from "../shared/frame.tsx";
import { Failure } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { Accept } from "./people/accept.tsx";
import { NewPassword } from "./people/new-password.tsx";
import { useSetupNeeded, useSignIn } from "./session.ts";

export default function Setup(): ReactNode {
  const secrets = new URLSearchParams(useLocation().hash.slice(1));
  const invitation = secrets.get("invitation");
  return invitation ? <Accept key={invitation} token={invitation} /> : <FirstAccount token={secrets.get("token")} />;
}

function FirstAccount({ token }: { token: string | null }): ReactNode {
  const needed = useSetupNeeded();
  const create = useSignIn<SetupRequest>("/setup");
  if (!token || create.isSuccess || needed === false) return <Navigate to="/teach" replace />;
  return (
    <Frame>
      <div className="column narrow card stack">
        <PageHeading>Create your teacher account</PageHeading>
        <p className="muted">This is the server’s first account. You’ll sign in with this name and password.</p>
        <Form
          onSubmit={(values: Omit<SetupRequest, "token">) => create.mutate({ ...values, token })}
          busy={create.isPending}
        >
          <Field label="Name" name="name" required maxLength={100} autoComplete="username" />
          <NewPassword />
          <Failure error={create.error} />
          <Submit>Create account</Submit>
        </Form>
      </div>
    </Frame>
  );
}
