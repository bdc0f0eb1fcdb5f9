import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Dialog } from "./dialog.tsx";
import { refreshTeacherData } from "./session.ts";

interface Props<Values> {
  label: string;
  look?: "quiet" | "primary" | "";
  title: string;
  /** The words on the button that confirms, if not `label`. */
  action?: string;
  run: (values: Values) => Promise<unknown>;
  /** The dialog's explanation and fields. */
  children: ReactNode;
}

/** A button that asks before it acts. */
export function Action<Values>({ label, look = "", title, action = label, run, children }: Props<Values>): ReactNode {
  // What is confirmed is what was on the screen when the dialog opened, however the data is refreshed behind it.
  const [asked, setAsked] = useState<{ run: typeof run }>();
  const mutation = useMutation({
    mutationFn: (values: Values) => asked!.run(values),
    onSuccess: () => setAsked(undefined),
    onSettled: () => void refreshTeacherData(),
  });
  const open = (): void => {
    mutation.reset();
    setAsked({ run });
  };
  return (
    <>
      <button className={`button ${look}`} type="button" onClick={open}>
        {label}
      </button>
      {asked && (
        <Dialog<Values>
          title={title}
          action={action}
          status={mutation}
          onSubmit={(values) => mutation.mutate(values)}
          onClose={() => setAsked(undefined)}
        >
          {children}
        </Dialog>
      )}
    </>
  );
}
