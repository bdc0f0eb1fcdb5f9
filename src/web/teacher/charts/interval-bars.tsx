import type { ReactNode } from "react";
import type { Tone } from "../../shared/notice.tsx";
import { type Captioned, Chart } from "./chart.tsx";
import { along, type Domain, extent } from "./scale.ts";

export interface Interval {
  value: number;
  low: number;
  high: number;
}

export interface Bar {
  label: ReactNode;
  /** With none, it is too early to tell. */
  estimate?: Interval | null;
  /** The counts behind the estimate, and in words whatever `tone` says. */
  note?: ReactNode;
  tone?: Tone;
  /** A control for this row. It is left out of the table. */
  action?: ReactNode;
}

interface Props extends Captioned {
  /** The table's headings for the labels and the estimates. */
  headings: [label: string, value: string];
  bars: Bar[];
  format: (value: number) => string;
  /** By default, just wide enough for zero and every interval. */
  domain?: Domain;
  /** A dashed line to compare with, such as "no difference". */
  reference?: { value: number; label: string };
  /** Stands above the bars, such as a choice of what they show. */
  lead?: ReactNode;
  children?: ReactNode;
}

const TOO_EARLY = "Too early to tell";

/** Estimates, each a dot on the range in which the truth probably lies. */
export function IntervalBars({
  headings,
  bars,
  format,
  domain,
  reference,
  lead,
  children,
  ...frame
}: Props): ReactNode {
  const ends = bars.flatMap(({ estimate }) => (estimate ? [estimate.low, estimate.high] : []));
  const scale = domain ?? extent([0, reference?.value ?? 0, ...ends]);
  const at = (value: number): string => `${along(scale, value)}%`;
  const range = ({ low, high }: Interval): string => `${format(low)} to ${format(high)}`;
  const table = () => ({
    columns: [...headings, "Likely range", "Based on"],
    rows: bars.map(({ label, estimate, note }) =>
      estimate ? [label, format(estimate.value), range(estimate), note] : [label, TOO_EARLY, "", note],
    ),
  });
  return (
    <Chart {...frame} table={table}>
      {lead}
      <ul className="plain intervals">
        {bars.map(({ label, estimate, note, tone = "calm", action }, i) => (
          <li key={i} className={tone}>
            <div className="lines">
              <span>{label}</span>
              <span className="small">{note}</span>
            </div>
            <div>
              <p className="small">
                {estimate ? (
                  <>
                    <strong>{format(estimate.value)}</strong> likely {range(estimate)}
                  </>
                ) : (
                  TOO_EARLY
                )}
              </p>
              <div className="track" aria-hidden="true">
                {reference && <i className="reference" style={{ left: at(reference.value) }} />}
                {estimate && (
                  <>
                    <i
                      className="range"
                      style={{ left: at(estimate.low), right: `calc(100% - ${at(estimate.high)})` }}
                    />
                    <i className="dot" style={{ left: at(estimate.value) }} />
                  </>
                )}
              </div>
            </div>
            {action && <div className="row">{action}</div>}
          </li>
        ))}
      </ul>
      {reference && <p className="small">Dashed line: {reference.label}.</p>}
      {children}
    </Chart>
  );
}
