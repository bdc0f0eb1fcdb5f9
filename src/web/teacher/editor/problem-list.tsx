import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import type { Problem } from "../../../server/editing-api.ts";
import { editorAddress } from "../courses/addresses.ts";
import { folderOf } from "./paths.ts";

const mostShown = 100;

const ProblemLine = memo(
  ({ course, file, line, severity, message }: Problem & { course: string }): ReactNode => (
    <li>
      <span className={`badge ${severity === "error" ? "bad" : "warm"}`}>{severity}</span>{" "}
      <Link to={editorAddress(course, file, line)} title={file}>
        {file.slice(folderOf(file).length)}, line {line}
      </Link>{" "}
      {message}
    </li>
  ),
);

export function ProblemList({ course, problems }: { course: string; problems: Problem[] }): ReactNode {
  const errorsFirst = problems.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  return (
    <ul className="plain problems">
      {errorsFirst.slice(0, mostShown).map((problem, i) => (
        <ProblemLine key={i} course={course} {...problem} />
      ))}
      {problems.length > mostShown && <li>And {problems.length - mostShown} more.</li>}
    </ul>
  );
}
