import type { ReactNode } from "react";
import type { ResetRequest, Timeline } from "../../../server/marks-api.ts";
import { entry } from "../../languages/formats.ts";
import { Action } from "../action.tsx";
import { call } from "../session.ts";
import { strings } from "../strings.ts";
import { Reason } from "./fields.tsx";

/** A learner's grade and the topics that they have begun. `path` is the learner's address in the API. */
export function Standing({ path, timeline: { name, grade, topics } }: { path: string; timeline: Timeline }): ReactNode {
  if (topics.length === 0) return null;
  return (
    <section className="card compact stack tight">
      <h2>Grade: {strings.score(grade)}</h2>
      <table className="tally">
        <thead>
          <tr>
            <th scope="col">Topic</th>
            <th scope="col">Where it stands</th>
          </tr>
        </thead>
        <tbody>
          {topics.map(({ id, title, status, score }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td>
                <div className="row apart">
                  {entry(strings.status, status)}
                  {score !== undefined && ` · ${strings.score(score)}`}
                  <Action<Pick<ResetRequest, "reason">>
                    look="quiet"
                    label="Reset this topic…"
                    title={`Reset ${title}?`}
                    action="Reset"
                    run={({ reason }) => call("POST", `${path}/resets`, { topic: id, reason })}
                  >
                    <p>{name} starts it afresh, and loses any credit for it. Earlier answers stay in the timeline.</p>
                    <Reason />
                  </Action>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
