import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Problem } from "../../../server/editing-api.ts";
import { editorAddress } from "../courses/addresses.ts";

const mostShown = 100;

export function ProblemList({ course, problems }: { course: string; problems: Problem[] }): ReactNode {
  return (
    <ul className="plain problems">
      {problems.slice(0, mostShown).map(({ file, line, severity, message }, i) => (
        <li key={i}>
          <span className={`badge ${severity === "error" ? "bad" : "warm"}`}>{severity}</span>{" "}
          <Link to={editorAddress(course, file, line)}>
            {file}, line {line}
          </Link>{" "}
          {message}
        </li>
      ))}
      {problems.length > mostShown && <li>And {problems.length - mostShown} more.</li>}
    </ul>
  );
}
