import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Outcome } from "../../../server/marks-api.ts";
import { Figures } from "../figures.tsx";
import { count, number, strings } from "../strings.ts";
import { timelineAddress } from "./addresses.ts";

const FIRST_ROWS = 10;

type Learner = Outcome["learners"][number];

const rise = ({ grade }: Learner): number => grade.after - grade.before;
const loses = (learner: Learner): boolean =>
  learner.lost.length > 0 || learner.exams.some(({ before, after }) => after < before);

const fromTo = ({ before, after }: Learner["grade"]): string =>
  before === after ? strings.score(after) : `${strings.score(before)} → ${strings.score(after)}`;

const changes = ({ nowRight, nowWrong, gained, lost, exams }: Learner): string =>
  [
    nowRight > 0 && `${nowRight} now right`,
    nowWrong > 0 && `${nowWrong} now wrong`,
    ...gained.map(({ title }) => `completes ${title}`),
    ...lost.map(({ title }) => `loses ${title}`),
    ...exams.map((exam) => `${exam.title}: ${fromTo(exam)}`),
  ]
    .filter(Boolean)
    .join(" · ");

/** Whose marks a regrade changes. Those who lose come first, as they will ask why. */
export function Affected({ code, outcome: { learners, reworded } }: { code: string; outcome: Outcome }): ReactNode {
  const [all, setAll] = useState(false);
  const rows = learners.toSorted((a, b) => Number(loses(b)) - Number(loses(a)) || rise(b) - rise(a));
  const figures = {
    "Learners affected": learners.length,
    "Grades that rise": learners.filter((learner) => rise(learner) > 0).length,
    "Learners who lose credit": learners.filter(loses).length,
  };
  return (
    <>
      <Figures figures={figures} />
      {reworded > 0 && (
        <p className="small">Left alone: {count(reworded, "answer", "answers")} to another wording of the question.</p>
      )}
      {rows.length > 0 && (
        <table className="tally">
          <thead>
            <tr>
              <th scope="col">Learner</th>
              <th scope="col">Answers and credit</th>
              <th scope="col">Grade</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, all ? undefined : FIRST_ROWS).map((learner) => (
              <tr key={learner.id}>
                <th scope="row">
                  <Link to={timelineAddress(code, learner.id)}>{learner.name}</Link>
                </th>
                <td>{changes(learner)}</td>
                <td>{fromTo(learner.grade)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > FIRST_ROWS && (
        <div className="row">
          <button className="button quiet" type="button" onClick={() => setAll(!all)}>
            {all ? `Show the first ${FIRST_ROWS}` : `Show all ${number(rows.length)}`}
          </button>
        </div>
      )}
    </>
  );
}
