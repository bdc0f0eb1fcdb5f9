import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import type { ReportRequest } from "../../../server/marks-api.ts";
import { Field, Form } from "../../shared/form.tsx";
import { Failure } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Quiet } from "../actions.tsx";
import { call } from "../calls.ts";
import type { Membership } from "../memberships.ts";

/** Tells the teacher about the question that this step shows, or the one named among several. */
export function Report({ member, ...about }: { member: Membership } & Omit<ReportRequest, "note">): ReactNode {
  const { report: words } = useStrings();
  const [open, setOpen] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  // The focus goes to no control, so that Enter carries on with the lesson.
  const close = (): void => {
    setOpen(false);
    place.current?.focus();
  };
  const send = useMutation({
    mutationFn: ({ note }: Pick<ReportRequest, "note">) => call(member, "POST", "/reports", { ...about, note }),
    onSuccess: close,
  });
  return (
    <div ref={place} className="report" tabIndex={-1}>
      {open && (
        <Form onSubmit={send.mutate} busy={send.isPending}>
          <Field
            label={words.ask}
            help={words.help}
            name="note"
            maxLength={500}
            autoComplete="off"
            autoFocus
            onKeyDown={({ key }) => key === "Escape" && close()}
          />
          <Failure error={send.error} />
          <div className="row">
            <button className="button" type="submit">
              {words.send}
            </button>
            <Quiet onClick={close}>{words.cancel}</Quiet>
          </div>
        </Form>
      )}
      <p className="small" role="status">
        {send.isSuccess && words.sent}
      </p>
      {!open && !send.isSuccess && (
        <button className="small" type="button" onClick={() => setOpen(true)}>
          {words.open}
        </button>
      )}
    </div>
  );
}
