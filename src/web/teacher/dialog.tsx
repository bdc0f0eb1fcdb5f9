import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Form, Submit } from "../shared/form.tsx";
import { Failure } from "../shared/notice.tsx";

interface Props<Values> {
  title: string;
  /** The words on the button that confirms. */
  action: string;
  /** The state of the request that confirming starts. With none, there is nothing to cancel. */
  status?: { isPending: boolean; error: Error | null };
  onSubmit: (values: Values) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form that must be confirmed or cancelled. It is open for as long as it is rendered. */
export function Dialog<Values>({ title, action, status, onSubmit, onClose, children }: Props<Values>): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing it before it leaves the page gives the focus back to whatever opened it.
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={ref} className="card" aria-labelledby={id} onCancel={onClose}>
      <Form onSubmit={onSubmit} busy={status?.isPending}>
        <h2 id={id}>{title}</h2>
        {children}
        <Failure error={status?.error ?? null} />
        <div className="row">
          {status && (
            <button className="button" type="button" onClick={onClose}>
              Cancel
            </button>
          )}
          <Submit>{action}</Submit>
        </div>
      </Form>
    </dialog>
  );
}
