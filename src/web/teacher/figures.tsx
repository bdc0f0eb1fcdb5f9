import type { ReactNode } from "react";
import { number } from "./strings.ts";

/** A row of headline numbers, each under its label. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt className="small">{label}</dt>
          <dd>{typeof figure === "number" ? number(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  );
}
