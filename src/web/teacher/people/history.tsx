import type { ReactNode } from "react";
import type { Audit } from "../../../server/people-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { useTeacherData } from "../session.ts";
import { when } from "../strings.ts";

/** `path` is a class's, or empty for the server's own record. */
export function History({ path }: { path: string }): ReactNode {
  return (
    <details className="card compact more">
      <summary>Who did what</summary>
      <Loaded query={useTeacherData<Audit>(`${path}/audit`)}>
        {({ entries }) =>
          entries.length === 0 ? (
            <p className="muted">Nothing yet.</p>
          ) : (
            <ul className="plain ruled">
              {entries.map(({ at, actor, action, learner, detail }) => (
                <li key={`${at} ${action} ${learner}`} className="lines">
                  <span>
                    <strong>{actor}</strong> {[action, learner, detail].filter(Boolean).join(" · ")}
                  </span>
                  <span className="small">{when.format(at)}</span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </details>
  );
}
