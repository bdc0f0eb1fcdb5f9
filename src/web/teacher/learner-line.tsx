import { memo, type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { ClassDetail, LearnerRow } from "../../server/api.ts";
import { Icon } from "../shared/icon.tsx";
import { Meter } from "../shared/meter.tsx";
import { isSkipped, statusLooks } from "../shared/topic-status.ts";
import { strings, when } from "./strings.ts";

interface Props {
  learner: LearnerRow;
  topics: ClassDetail["topics"];
  graded: boolean;
}

export const LearnerLine = memo(({ learner, topics, graded }: Props): ReactNode => {
  const [open, setOpen] = useState(false);
  const begun = learner.topics
    .map((state, i) => ({ ...topics[i]!, ...state }))
    .filter(({ status }) => status !== "locked" && status !== "open");
  const skipped = begun.filter(isSkipped).length;
  const stuckOn = begun.filter(({ status }) => status === "stuck").map(({ title }) => title);
  return (
    <>
      <tr>
        <th scope="row">
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            <Icon name="next" />
            {learner.name}
          </button>
          {learner.stuck && (
            <p className="small">
              <span className="badge warm">Stuck</span> {stuckOn.join(", ")}
            </p>
          )}
        </th>
        <td>
          <Meter figure={strings.outOf(learner.completed, topics.length)} share={learner.completed / topics.length} />
          {skipped > 0 && <p className="small">{skipped} skipped</p>}
        </td>
        {graded && <td className="grade">{learner.completed > 0 ? strings.score(learner.grade) : "–"}</td>}
        <td className="small">{learner.lastActiveAt === undefined ? "Not yet" : when.format(learner.lastActiveAt)}</td>
      </tr>
      {open && (
        <tr className="begun">
          <td colSpan={graded ? 4 : 3}>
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
              Joined {when.format(learner.joinedAt)}. Topics not yet started: {topics.length - begun.length}.{" "}
              <Link to={`timeline?learner=${learner.id}`}>See timeline</Link>
            </p>
          </td>
        </tr>
      )}
    </>
  );
});
