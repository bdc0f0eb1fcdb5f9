import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Checks } from "../../../../server/linking-api.ts";
import { Failure, Notice } from "../../../shared/notice.tsx";
import { call, refreshTeacherData } from "../../session.ts";

const NAMES = { launch: "Launch", roster: "Roster", grades: "Grades" };
const TONES = { passed: "good", failed: "bad", untested: "warm" } as const;

export function PlatformChecks({ path }: { path: string }): ReactNode {
  const { mutate, isPending, error, data } = useMutation({
    mutationFn: () => call<Checks>("POST", `${path}/checks`),
    onSettled: () => void refreshTeacherData(),
  });
  return (
    <>
      <div className="row platform-test">
        <button className="button" type="button" onClick={() => !isPending && mutate()}>
          Test launch, roster and grades
        </button>
      </div>
      <Failure error={error} />
      <div className="stack tight" role="status">
        {isPending && <p className="muted">Asking the LMS…</p>}
        {Object.entries(data ?? {}).map(([name, { outcome, message }]) => (
          <Notice key={name} tone={TONES[outcome]} title={`${NAMES[name as keyof Checks]}: ${outcome}`}>
            {message}
          </Notice>
        ))}
      </div>
    </>
  );
}
