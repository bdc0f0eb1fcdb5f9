import { type ReactNode, useState } from "react";
import type { ClassDetail, LearnerRow } from "../../server/api.ts";
import { Field } from "../shared/form.tsx";
import { matches } from "../shared/search.ts";
import { LearnerLine } from "./learner-line.tsx";
import { SortHeader } from "./sort-header.tsx";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const columns = {
  Learner: (a, b) => byName(a.name, b.name),
  Progress: (a, b) => a.completed - b.completed,
  Grade: (a, b) => a.grade - b.grade,
  "Last active": (a, b) => (a.lastActiveAt ?? 0) - (b.lastActiveAt ?? 0),
} satisfies Record<string, (a: LearnerRow, b: LearnerRow) => number>;

type Column = keyof typeof columns;

/** Without exams or assignments, the grade is the progress. */
export const isGraded = ({ exams, learners, topics }: ClassDetail): boolean =>
  exams.length > 0 || learners.some(({ grade, completed }) => grade !== completed / topics.length);

export function LearnerTable({ detail }: { detail: ClassDetail }): ReactNode {
  const [search, setSearch] = useState("");
  const [onlyStuck, setOnlyStuck] = useState(false);
  const [{ column, sign }, setOrder] = useState({ column: "Learner" as Column, sign: 1 });
  const graded = isGraded(detail);
  const shown = (Object.keys(columns) as Column[]).filter((name) => graded || name !== "Grade");
  const learners = detail.learners
    .filter(({ name, stuck }) => matches(name, search) && (stuck || !onlyStuck))
    .sort((a, b) => sign * columns[column](a, b) || columns.Learner(a, b));
  return (
    <section className="card stack" aria-label="Learners">
      <div className="fields">
        <Field
          label="Find a learner"
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <label className="choice">
          <input type="checkbox" checked={onlyStuck} onChange={(event) => setOnlyStuck(event.target.checked)} />
          Only those who are stuck
        </label>
      </div>
      <table className={graded ? "learners graded" : "learners"}>
        <thead>
          <tr>
            {shown.map((name) => (
              <SortHeader key={name} column={name} title={name} order={{ column, sign }} onSort={setOrder} />
            ))}
          </tr>
        </thead>
        <tbody>
          {learners.map((learner) => (
            <LearnerLine key={learner.id} learner={learner} topics={detail.topics} graded={graded} />
          ))}
        </tbody>
      </table>
      <p className="small" role="status">
        Showing {learners.length} of {detail.learners.length}
      </p>
    </section>
  );
}
