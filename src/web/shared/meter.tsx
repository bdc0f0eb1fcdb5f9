import type { ReactNode } from "react";

export function Meter({ label, figure, share }: { label?: string; figure: string; share: number }): ReactNode {
  return (
    <span className="meter">
      <span className="small">
        {label && <span>{label}</span>}
        <span>{figure}</span>
      </span>
      {/* The words above say the same, and say it once. */}
      <progress value={share} aria-hidden="true" />
    </span>
  );
}
