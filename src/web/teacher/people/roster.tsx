import type { ReactNode } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { Roster } from "../../../server/people-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { useTeacherData } from "../session.ts";
import { Assistants } from "./assistants.tsx";
import { Places } from "./places.tsx";
import { RosterUpload } from "./roster-upload.tsx";
import { WaysIn } from "./ways-in.tsx";

export function RosterTab({ detail }: { detail: ClassDetail }): ReactNode {
  const path = classPath(detail.code);
  return (
    <Loaded query={useTeacherData<Roster>(`${path}/roster`)}>
      {(roster) => (
        <>
          {roster.role !== "assistant" && (
            <>
              <div className="halves">
                <RosterUpload path={path} />
                <WaysIn path={path} roster={roster} />
              </div>
              <Assistants path={path} sections={roster.sections} />
            </>
          )}
          <Places path={path} roster={roster} />
        </>
      )}
    </Loaded>
  );
}
