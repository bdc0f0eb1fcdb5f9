import type { ReactNode } from "react";

interface Props {
  /** How many items lie beyond the first few. */
  more: number;
  all: boolean;
  onChange: (all: boolean) => void;
}

export function ShowMore({ more, all, onChange }: Props): ReactNode {
  if (more <= 0) return null;
  return (
    <button className="button quiet show-more" type="button" aria-expanded={all} onClick={() => onChange(!all)}>
      {all ? "Show fewer" : `Show ${more} more`}
    </button>
  );
}
