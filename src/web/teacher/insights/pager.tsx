import type { ReactNode } from "react";
import { number } from "../strings.ts";
import "./insights.css";

/** A run of a list that is too long to show whole. */
export interface Span {
  start: number;
  size: number;
  total: number;
}

/** The span that starts as near to `wanted` as it can while staying full. */
export const spanOf = (wanted: number, size: number, total: number): Span => ({
  start: Math.max(0, Math.min(Math.round(wanted), total - size)),
  size: Math.min(size, total),
  total,
});

export const within = <T,>(items: T[], { start, size }: Span): T[] => items.slice(start, start + size);

export function Pager({ of, span, onMove }: { of: string; span: Span; onMove: (start: number) => void }): ReactNode {
  const { start, size, total } = span;
  if (size === total) return null;
  const button = (label: string, sign: string, to: number): ReactNode => (
    <button
      className="button quiet"
      type="button"
      aria-label={`${label} ${of.toLowerCase()}`}
      aria-disabled={spanOf(to, size, total).start === start}
      onClick={() => onMove(to)}
    >
      {sign}
    </button>
  );
  return (
    <div className="row pager">
      {button("Previous", "‹", start - size)}
      <span className="small" role="status">
        {of} {number(start + 1)}–{number(start + size)} of {number(total)}
      </span>
      {button("Next", "›", start + size)}
    </div>
  );
}
