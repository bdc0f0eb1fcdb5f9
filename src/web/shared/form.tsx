import { type ComponentProps, type ReactNode, useId } from "react";

export function Field({
  label,
  help,
  ...input
}: { label: string; help?: string } & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={help && `${id}-help`} {...input} />
      {help && (
        <p id={`${id}-help`} className="small">
          {help}
        </p>
      )}
    </div>
  );
}

export function Select({ label, ...select }: { label: string } & ComponentProps<"select">): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select} />
    </div>
  );
}

interface FormProps<Values> {
  onSubmit: (values: Values) => void;
  /** While true, submitting does nothing. Disabling the button instead would drop the focus. */
  busy?: boolean;
  children: ReactNode;
}

/** `Values` names the form's fields. */
export function Form<Values>({ onSubmit, busy, children }: FormProps<Values>): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Values);
      }}
    >
      {children}
    </form>
  );
}

export function Submit({ children }: { children: string }): ReactNode {
  return (
    <button className="button primary" type="submit">
      {children}
    </button>
  );
}
