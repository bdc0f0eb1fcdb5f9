import type { ReactNode } from "react";
import type { ComparisonResult } from "../../../server/comparison-api.ts";
import { Select } from "../../shared/form.tsx";
import { Action } from "../action.tsx";
import { call } from "../session.ts";

function adviceOn({ kept, day, days, winner, verdict, halves }: ComparisonResult): string {
  if (kept !== undefined) return `The split has ended, and the whole class is taught by “${halves[kept]!.name}”.`;
  if (winner !== undefined) return `You can end the split now, and keep “${halves[winner]!.name}” for everyone.`;
  if (day === days || verdict === "trade-off") return "End the split, and keep the way that you prefer.";
  return "Let it run. The figures change once a day, and looking daily does no harm.";
}

export function Verdict({ path, result }: { path: string; result: ComparisonResult }): ReactNode {
  const { halves, sentence, kept, day, days, winner } = result;
  return (
    <section className="card compact stack tight">
      <p className="small">
        {halves.map(({ name }) => `“${name}”`).join(" and ")} · after {day} of {days} days
      </p>
      <h2>{sentence}</h2>
      <div className="row apart">
        <p>{adviceOn(result)}</p>
        {kept === undefined && (
          <Action<{ keep: string }>
            label="End the split"
            look={winner !== undefined || day === days ? "primary" : ""}
            title="End the split"
            run={({ keep }) => call("POST", `${path}/end`, { keep: Number(keep) })}
          >
            <Select label="Teach everyone by" name="keep" defaultValue={winner ?? 0}>
              {halves.map(({ name }, half) => (
                <option key={half} value={half}>
                  {name}
                </option>
              ))}
            </Select>
            <p className="small">
              The tutor keeps what it has learned from that half. Every learner keeps their progress and grade.
              {day < days && " The last day’s test is the most sensitive, and ending now gives it up."}
            </p>
          </Action>
        )}
      </div>
    </section>
  );
}
