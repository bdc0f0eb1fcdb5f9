import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { ClassDetail, ExamRow, ExamSwitches } from "../../server/api.ts";
import { Failure } from "../shared/notice.tsx";
import { classPath, request } from "../shared/request.ts";
import { refreshTeacherData } from "./session.ts";
import { counted, strings } from "./strings.ts";

function Exam({ exam, detail }: { exam: ExamRow; detail: ClassDetail }): ReactNode {
  const path = classPath(detail.code);
  const { mutate, variables, isPending, error } = useMutation({
    scope: { id: exam.topic },
    mutationFn: (body: ExamSwitches) =>
      request("POST", `/teacher${path}/exams/${encodeURIComponent(exam.topic)}`, { body }),
    onSuccess: refreshTeacherData,
  });
  const { solutions, retakes } = { ...exam, ...(isPending && variables) };
  return (
    <fieldset className="exam stack tight" disabled={detail.role === "assistant"}>
      <legend>{exam.title}</legend>
      <p className="small">
        {counted({ count: exam.handedIn, of: detail.learners.length })} handed in
        {exam.sittingNow > 0 && ` · ${exam.sittingNow} sitting it now`}
        {exam.average !== undefined && ` · average score ${strings.score(exam.average)}`}
      </p>
      <div className="fields">
        <label className="choice">
          <input type="checkbox" checked={solutions} onChange={() => mutate({ solutions: !solutions })} />
          Show solutions
        </label>
        <label className="choice">
          <input type="checkbox" checked={retakes > 0} onChange={() => mutate({ retakes: retakes > 0 ? 0 : 1 })} />
          {retakes > 1 ? `Allow ${retakes} retakes` : "Allow a retake"}
        </label>
      </div>
      <p className="small" role="status">
        {solutions && retakes > 0 && "A retake may ask questions whose solutions the learner has now seen."}
      </p>
      <Failure error={error} />
    </fieldset>
  );
}

export function Exams({ detail }: { detail: ClassDetail }): ReactNode {
  return (
    <section className="card compact stack" aria-label="Exams">
      <div className="stack tight">
        <h2>Exams</h2>
        <p className="small">Solutions are shown only to those who have handed in. A learner’s best score counts.</p>
      </div>
      {detail.exams.map((exam) => (
        <Exam key={exam.topic} exam={exam} detail={detail} />
      ))}
    </section>
  );
}
