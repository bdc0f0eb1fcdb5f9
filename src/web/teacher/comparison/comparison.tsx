import type { ReactNode } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { Comparison } from "../../../server/comparison-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { useTeacherData } from "../session.ts";
import { CanDetect } from "./detectable.tsx";
import { Differences, Halves } from "./figures.tsx";
import { Start } from "./start.tsx";
import { Verdict } from "./verdict.tsx";

export function DoesItHelp({ detail }: { detail: ClassDetail }): ReactNode {
  const path = `${classPath(detail.code)}/comparison`;
  return (
    <Loaded query={useTeacherData<Comparison>(path)}>
      {({ result, next }) => (
        <div className="stack">
          {result && (
            <>
              <Verdict path={path} result={result} />
              <Differences result={result} />
              <Halves result={result} />
            </>
          )}
          {next && <Start path={path} next={next} again={result !== undefined} />}
          <CanDetect
            learners={next?.learners ?? result!.halves.reduce((count, { learners }) => count + learners, 0)}
            detectable={(result?.day === result?.days ? (result ?? next) : (next ?? result))!.detectable}
          />
        </div>
      )}
    </Loaded>
  );
}
