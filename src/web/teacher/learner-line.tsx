import { memo, type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { ClassDetail, LearnerRow } from "../../server/api.ts";
import type { ClassInsights } from "../../server/insights-api.ts";
import { Icon } from "../shared/icon.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { Meter } from "../shared/meter.tsx";
import { classPath } from "../shared/request.ts";
import { statusLooks } from "../shared/topic-status.ts";
import { ClassTime } from "./class-time.tsx";
import { useTeacherData } from "./session.ts";
import { strings } from "./strings.ts";

interface Props {
  learner: LearnerRow;
  detail: ClassDetail;
  stuck?: ClassInsights["attention"][number];
  graded: boolean;
}

function Begun({ code, learner }: { code: string; learner: LearnerRow }): ReactNode {
  return (
    <Loaded query={useTeacherData<ClassDetail>(`${classPath(code)}?learner=${learner.id}`)}>
      {({ topics, learners }) => {
        const begun = learners
          .flatMap((only) => only.topics.map((state, i) => ({ ...topics[i]!, ...state })))
          .filter(({ status }) => status !== "locked" && status !== "open");
        return (
          <>
            <ul className="plain">
              {begun.map(({ id, title, status, score }) => (
                <li key={id} className="row apart">
                  {title}{" "}
                  <span className={`badge ${statusLooks[status].tone}`}>
                    {strings.status[status]}
                    {score !== undefined && ` · ${strings.score(score)}`}
                  </span>
                </li>
              ))}
            </ul>
            <p className="small">
              Joined <ClassTime at={learner.joinedAt} />. Topics not yet started: {topics.length - begun.length}.{" "}
              <Link to={`timeline?learner=${learner.id}`}>See timeline</Link>
            </p>
          </>
        );
      }}
    </Loaded>
  );
}

export const LearnerLine = memo(({ learner, detail: { code, topics }, stuck, graded }: Props): ReactNode => {
  const [open, setOpen] = useState(false);
  return (
    <>
      <tr>
        <th scope="row">
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <Icon name="next" />
            {learner.name}
          </button>
          {stuck && (
            <p className="small">
              <span className="badge warm">Stuck</span> {stuck.topic?.title}
            </p>
          )}
        </th>
        <td>
          <Meter figure={strings.outOf(learner.completed, topics.length)} share={learner.completed / topics.length} />
          {learner.skipped > 0 && <p className="small">{learner.skipped} skipped</p>}
        </td>
        {graded && <td className="grade">{learner.completed > 0 ? strings.score(learner.grade) : "–"}</td>}
        <td className="small">
          {learner.lastActiveAt === undefined ? "Not yet" : <ClassTime at={learner.lastActiveAt} />}
        </td>
      </tr>
      {open && (
        <tr className="begun">
          <td colSpan={graded ? 4 : 3}>
            <Begun code={code} learner={learner} />
          </td>
        </tr>
      )}
    </>
  );
});
