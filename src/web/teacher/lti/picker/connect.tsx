import type { ReactNode } from "react";
import type { SignInRequest } from "../../../../server/api.ts";
import { Field } from "../../../shared/form.tsx";
import { Action } from "../../action.tsx";
import { call } from "../../session.ts";

export function Connect({ path }: { path: string }): ReactNode {
  return (
    <Action<SignInRequest>
      label="I have a tutorloop password"
      look="quiet"
      title="Connect your tutorloop account"
      action="Connect"
      run={(body) => call("POST", `${path}/account`, body)}
    >
      <p>From now on, the LMS signs you in to that account, and you can link to your own courses.</p>
      <Field label="Name" name="name" required autoComplete="username" />
      <Field label="Password" name="password" type="password" required autoComplete="current-password" />
    </Action>
  );
}
