import type { ReactNode } from "react";
import type { ExamStops } from "../../../server/learned-api.ts";
import { Meter } from "../../shared/meter.tsx";
import { IntervalBars } from "../charts/interval-bars.tsx";
import { PageSwitches } from "../steering/page-switches.tsx";
import { count, counted, learners, number, percent } from "../strings.ts";

const pages = (n: number): string => count(n, "page", "pages");

export function WhereExamStops({ code, exam }: { code: string; exam: ExamStops }): ReactNode {
  const { title, stops, materials } = exam;
  const sat = stops.reduce((sum, stop) => sum + stop.learners, 0);
  const [commonest] = stops.toSorted((a, b) => b.learners - a.learners);
  const caption = commonest
    ? `The exam most often came after ${commonest.materials} of ${pages(materials.length)}: for ${number(commonest.learners)} of ${learners(sat)}. ` +
      "The bars are average scores. Those who struggle may be shown more, so they do not say what one more page adds."
    : "Nobody has sat this exam yet.";
  return (
    <IntervalBars
      title={`Where “${title}” stops`}
      caption={caption}
      headings={["Exam taken", "Average score"]}
      bars={stops.map((stop) => ({
        label: `After ${pages(stop.materials)}`,
        estimate: stop.score,
        note: learners(stop.learners),
      }))}
      format={percent}
      domain={[0, 1]}
    >
      <details className="more">
        <summary>
          Who saw each page<span className="unseen">: {title}</span>
        </summary>
        <ul className="plain ruled">
          {materials.map((page) => (
            <li key={page.id} className="row apart">
              <div>
                {page.title}
                {sat > 0 && <Meter figure={counted({ count: page.learners, of: sat })} share={page.learners / sat} />}
              </div>
              <PageSwitches code={code} task={page.id} title={page.title} />
            </li>
          ))}
        </ul>
      </details>
    </IntervalBars>
  );
}
