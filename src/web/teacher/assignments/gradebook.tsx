import { type ReactNode, useId, useState } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { Grades } from "../../../server/assignments-api.ts";
import { GradeRule } from "../../shared/assignments.tsx";
import { Field } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { matches } from "../../shared/search.ts";
import { useTeacherData } from "../session.ts";
import { sectionsOf } from "./extensions.tsx";
import { GradeTable } from "./grade-table.tsx";

const downloads = { plain: "CSV", moodle: "CSV for Moodle", canvas: "CSV for Canvas" };

function Book({ grades, path }: { grades: Grades; path: string }): ReactNode {
  const id = useId();
  const [search, setSearch] = useState("");
  const [section, setSection] = useState("");
  const [onlyBehind, setOnlyBehind] = useState(false);
  const sections = sectionsOf(grades.learners);
  const learners = grades.learners
    .filter((row) => matches(row.name, search) && (!section || row.section === section))
    .filter(({ standings }) => !onlyBehind || standings.some(({ status, late }) => status === "overdue" || late > 0));
  return (
    <section className="card stack" aria-label="Gradebook">
      <GradeRule of={grades.assignments} />
      <div className="fields">
        <Field
          label="Find a learner"
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {sections.length > 1 && (
          <div className="field">
            <label htmlFor={id}>Section</label>
            <select id={id} value={section} onChange={(event) => setSection(event.target.value)}>
              <option value="">All</option>
              {sections.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </div>
        )}
        {grades.assignments.length > 0 && (
          <label className="choice">
            <input type="checkbox" checked={onlyBehind} onChange={(event) => setOnlyBehind(event.target.checked)} />
            Only late or overdue
          </label>
        )}
      </div>
      <GradeTable {...grades} learners={learners} />
      <div className="row apart">
        <p className="small" role="status">
          Showing {learners.length} of {grades.learners.length}
        </p>
        <div className="row">
          {Object.entries(downloads).map(([format, label]) => (
            <a key={format} className="button" href={`/api/teacher${path}/grades.csv?format=${format}`} download>
              {label}
            </a>
          ))}
        </div>
      </div>
      <p className="small">
        Moodle matches by the roster’s email, student id or login, so its file leaves out learners who have none.
      </p>
    </section>
  );
}

export function Gradebook({ detail }: { detail: ClassDetail }): ReactNode {
  const path = classPath(detail.code);
  return (
    <Loaded query={useTeacherData<Grades>(`${path}/gradebook`)}>
      {(grades) => <Book grades={grades} path={path} />}
    </Loaded>
  );
}
