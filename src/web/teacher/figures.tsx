import type { ReactNode } from "react";

/** A row of headline numbers, each under its label. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt className="small">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
