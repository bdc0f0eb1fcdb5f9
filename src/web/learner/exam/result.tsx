import type { ReactNode } from "react";
import type { ExamResult, MarkedQuestion } from "../../../server/api.ts";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Quiet } from "../actions.tsx";
import { Prose } from "../prose.tsx";
import { Labelled } from "../question/review.tsx";
import { Card } from "../steps/card.tsx";
import type { Controls } from "../use-lesson.ts";
import { useEvery } from "./use-every.ts";

/** The teacher may release the solutions or allow a retake while this is on show. */
const refreshMs = 10_000;

const rounded = (points: number): number => Math.round(points * 100) / 100;

function Marked({
  question,
  number,
  children,
}: {
  question: MarkedQuestion;
  number: number;
  children: ReactNode;
}): ReactNode {
  const { exam, question: words } = useStrings();
  const { right, credit = 0, given, points } = question;
  const mark = right ? "right" : given.length > 0 ? "wrong" : "blank";
  return (
    <li className="card stack">
      <div className="row apart">
        <h2>{exam.question(number)}</h2>
        <span className={`badge ${right ? "good" : credit ? "" : "bad"}`}>
          {credit ? words.partlyRight : exam.marks[mark]} ·{" "}
          {exam.earned(right ? points : rounded(credit * points), points)}
        </span>
      </div>
      <Prose html={question.html} />
      {given.length > 0 && (
        <div>
          <h3 className="eyebrow">{exam.yourAnswer}</h3>
          {[...given, ...question.feedback].map(({ text, html }) =>
            html ? <Prose key={text} html={html} /> : <p key={text}>{text}</p>,
          )}
        </div>
      )}
      {!right && <Labelled label={exam.rightAnswer} html={question.answer.html} />}
      <Labelled label={words.solution} html={question.solution?.html} />
      {children}
    </li>
  );
}

interface Props {
  result: ExamResult;
  controls: Controls;
  report: (question: string) => ReactNode;
}

export function ExamResultCard({ result, controls, report }: Props): ReactNode {
  const strings = useStrings();
  const { exam } = strings;
  const { score, best, sitting, retakesLeft, questions } = result;
  useEvery(refreshMs, controls.refresh);
  return (
    <>
      <Card eyebrow={exam.sitting(sitting)} title={exam.scored(strings.score(score))}>
        <p>
          {exam.earned(rounded(result.points), result.outOf)}. {sitting > 1 && exam.best(strings.score(best))}
        </p>
        {result.timedOut && <Notice tone="warm">{exam.timedOut}</Notice>}
        <div className="stack tight muted" role="status">
          <p>{questions ? exam.solutionsBelow : exam.solutionsLater}</p>
          {retakesLeft > 0 && <p>{`${exam.retakesLeft(retakesLeft)} ${exam.bestCounts}`}</p>}
        </div>
        <div className="row actions">
          <Continue onClick={() => controls.send({})} />
          {retakesLeft > 0 && <Quiet onClick={() => controls.send({ retake: true })}>{exam.retake}</Quiet>}
        </div>
      </Card>
      {questions && (
        <ol className="plain stack">
          {questions.map((question, i) => (
            <Marked key={question.id} question={question} number={i + 1}>
              {report(question.id)}
            </Marked>
          ))}
        </ol>
      )}
    </>
  );
}
