import { type ComponentProps, type ReactNode, useId } from "react";

export function Select({ label, ...select }: { label: string } & ComponentProps<"select">): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select} />
    </div>
  );
}
