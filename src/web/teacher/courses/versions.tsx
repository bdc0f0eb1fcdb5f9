import type { ReactNode } from "react";
import type { Draft, Version, VersionList } from "../../../server/editing-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Action } from "../action.tsx";
import { call, useTeacherData } from "../session.ts";
import { when } from "../strings.ts";
import { coursePath } from "./addresses.ts";

function origin({ source, author, restores }: Version): string {
  const how = { folder: "Published from a folder", browser: "Published", undo: `Version ${restores} brought back` };
  return how[source] + (author ? ` by ${author}` : "");
}

export function Versions({ draft }: { draft: Draft }): ReactNode {
  const path = `${coursePath(draft.course)}/versions`;
  const restore = (label: string, { id, number }: Version, newest: Version): ReactNode => (
    <Action
      label={label}
      look="quiet"
      title={`Go back to version ${number}?`}
      action="Go back"
      run={() => call("POST", `${path}/${id}/restore`, { published: newest.id })}
    >
      <p>Learners get it at once, and keep their credit. Version {newest.number} stays in this list.</p>
    </Action>
  );
  return (
    <Loaded query={useTeacherData<VersionList>(path)}>
      {({ versions }) => (
        <div className="card compact sheet">
          {versions.length === 0 && <p className="muted">Nothing has been published yet.</p>}
          <ol className="plain ruled">
            {versions.map((version, i) => (
              <li key={version.id} className="row apart">
                <div>
                  <strong>Version {version.number}</strong> {i === 0 && <span className="badge good">Live</span>}
                  <p className="small">
                    {origin(version)} · {when.format(version.createdAt)}
                  </p>
                </div>
                <div className="row">
                  {i > 0
                    ? restore("Restore", version, versions[0]!)
                    : versions[1] && restore("Undo", versions[1], version)}
                  <a className="button quiet" href={`/api/teacher${path}/${version.id}/zip`} download>
                    Download<span className="unseen"> version {version.number}</span>
                  </a>
                </div>
              </li>
            ))}
          </ol>
        </div>
      )}
    </Loaded>
  );
}
