import { structuredPatch } from "diff";
import { type ReactNode, useMemo } from "react";

const patienceMs = 500;

function Line({ line }: { line: string }): ReactNode {
  if (line.startsWith("+")) return <ins className="good">{line}</ins>;
  return line.startsWith("-") ? <del className="bad">{line}</del> : <span>{line}</span>;
}

/** The lines that differ between two texts, with a little of what is around them. */
export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const patch = useMemo(
    () => structuredPatch("", "", before, after, "", "", { context: 2, stripTrailingCr: true, timeout: patienceMs }),
    [before, after],
  );
  if (!patch) return <p className="small">Too much differs to show line by line.</p>;
  return patch.hunks.map(({ newStart, lines }) => (
    <div key={newStart} className="difference">
      <span className="muted">Line {newStart}</span>
      {lines.map((line, i) => !line.startsWith("\\") && <Line key={i} line={line} />)}
    </div>
  ));
}
