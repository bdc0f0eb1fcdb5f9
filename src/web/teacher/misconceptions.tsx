import type { ReactNode } from "react";
import type { ClassMisconceptions } from "../../server/api.ts";
import { Meter } from "../shared/meter.tsx";
import { Failure } from "../shared/notice.tsx";
import { classPath } from "../shared/request.ts";
import { useTeacherData } from "./session.ts";
import { counted, learners, strings } from "./strings.ts";

type Topic = ClassMisconceptions["topics"][number];

const shownAtFirst = 5;

function Rows({ links, finished }: { links: Topic["misconceptions"]; finished: number }): ReactNode {
  return (
    <ul className="plain misconception-counts">
      {links.map((link) => (
        <li key={`${link.hypothesis.id}\n${link.finding.id}\n${link.fault}`}>
          <div>
            <p>{strings.misconception(link, learners(link.learners))}</p>
            <p className="small">
              Strength: {strings.strength(link.domain)} for the expert, about {strings.strength(link.initial)} for them.{" "}
              {link.corrected || "None"} had it right by the end.
            </p>
          </div>
          <Meter figure={counted({ count: link.learners, of: finished })} share={link.learners / finished} />
        </li>
      ))}
    </ul>
  );
}

function TopicMisconceptions({ topic: { title, finished, misconceptions } }: { topic: Topic }): ReactNode {
  const rest = misconceptions.slice(shownAtFirst);
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <p className="small">
        {finished === 0 ? "Nobody has finished its cases yet." : `${learners(finished)} finished its cases.`}
        {finished > 0 && misconceptions.length === 0 && " No clear misconception was found."}
      </p>
      <Rows links={misconceptions.slice(0, shownAtFirst)} finished={finished} />
      {rest.length > 0 && (
        <details className="more">
          <summary>{rest.length} more</summary>
          <Rows links={rest} finished={finished} />
        </details>
      )}
    </div>
  );
}

export function Misconceptions({ code }: { code: string }): ReactNode {
  const { data, error } = useTeacherData<ClassMisconceptions>(`${classPath(code)}/misconceptions`);
  if (!data?.topics.length) return <Failure error={error} />;
  return (
    <section className="card compact stack" aria-label="Commonest misconceptions">
      <div className="stack tight">
        <h2>Commonest misconceptions</h2>
        <p className="small">From each learner’s first round of cases. {strings.strengthMeans}</p>
      </div>
      {data.topics.map((topic) => (
        <TopicMisconceptions key={topic.topic} topic={topic} />
      ))}
    </section>
  );
}
