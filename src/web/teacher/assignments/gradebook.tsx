import { type ReactNode, useState } from "react";
import type { ClassDetail } from "../../../server/api.ts";
import type { Grades } from "../../../server/assignments-api.ts";
import { GradeRule } from "../../shared/assignments.tsx";
import { Field, Select } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { classPath } from "../../shared/request.ts";
import { matches } from "../../shared/search.ts";
import { useTeacherData } from "../session.ts";
import { counted } from "../strings.ts";
import { sectionsOf } from "./extensions.tsx";
import { GradeTable } from "./grade-table.tsx";

const downloads = { plain: "CSV", moodle: "CSV for Moodle", canvas: "CSV for Canvas" };

function Book({ grades, path }: { grades: Grades; path: string }): ReactNode {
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
          <Select label="Section" value={section} onChange={(event) => setSection(event.target.value)}>
            <option value="">All</option>
            {sections.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        )}
        {grades.assignments.length > 0 && (
          <label className="choice">
            <input type="checkbox" checked={onlyBehind} onChange={(event) => setOnlyBehind(event.target.checked)} />
            Only late or overdue
          </label>
        )}
      </div>
      <GradeTable key={`${search} ${section} ${onlyBehind}`} {...grades} learners={learners} />
      <div className="row apart">
        <p className="small" role="status">
          {counted({ count: learners.length, of: grades.learners.length })} learners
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
        Moodle matches by the roster’s email, student id or login, and refuses a file with a row that has none. Such
        learners come last, for you to fill in, or are left out if they have earned nothing.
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
