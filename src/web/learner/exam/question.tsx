import { type ReactNode, useState } from "react";
import { Form } from "../../shared/form.tsx";
import { Icon } from "../../shared/icon.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Quiet } from "../actions.tsx";
import { Credit, Prose } from "../prose.tsx";
import { AnswerInput } from "../question/answer-form.tsx";
import { isBlank } from "../question/drafts.ts";
import { Verdict } from "../question/verdict.tsx";
import { Card, dotted } from "../steps/card.tsx";
import type { ExamPlace, Outcome, StepOf } from "../turn.ts";
import type { Controls } from "../use-lesson.ts";
import { HandIn } from "./hand-in.tsx";
import { usePaper } from "./use-paper.ts";

interface Props {
  step: StepOf<"question">;
  place: ExamPlace;
  outcome?: Outcome;
  controls: Controls;
  /** Stands at the foot of the card. */
  children: ReactNode;
}

export function ExamQuestionCard({ step, place, outcome, controls, children }: Props): ReactNode {
  const { exam } = useStrings();
  const { question } = step;
  const { number, of } = place;
  const { answer, setAnswer, saved, leave } = usePaper(step, place, controls);
  const [handingIn, setHandingIn] = useState(false);
  const answered = place.answered.with(number - 1, !isBlank(answer));
  const last = number === of;
  // A pause halfway through "3/4" is no reason to interrupt.
  const refused = outcome?.verdict && outcome.response.goto !== number;
  return (
    <>
      <Card eyebrow={dotted(exam.name, exam.points(place.points))} title={exam.place(number, of)}>
        {!question.gaps && <Prose html={question.html} />}
        <div data-answer>
          <Form onSubmit={() => (last ? setHandingIn(true) : leave({ goto: number + 1 }))}>
            <AnswerInput control={question} value={answer} onChange={setAnswer} />
            <div role="status">{refused && <Verdict key={outcome.serial} outcome={outcome} />}</div>
            <div className="row actions">
              <Continue>{last ? exam.handIn : exam.next}</Continue>
              {number > 1 && <Quiet onClick={() => leave({ goto: number - 1 })}>{exam.previous}</Quiet>}
              {!isBlank(answer) && <span className="small saved">{saved ? exam.saved : exam.unsaved}</span>}
            </div>
          </Form>
        </div>
        <Credit html={question.credit?.html} />
        {children}
      </Card>
      <nav className="row apart" aria-label={exam.questions}>
        <ol className="plain row">
          {answered.map((done, i) => (
            <li key={i}>
              <button
                className={`button paper-number ${done ? "answered" : ""}`}
                type="button"
                aria-label={exam.goTo(i + 1, done)}
                aria-current={i + 1 === number && "step"}
                onClick={() => leave({ goto: i + 1 })}
              >
                {i + 1}
                {done && <Icon name="tick" />}
              </button>
            </li>
          ))}
        </ol>
        {!last && (
          <button className="button" type="button" onClick={() => setHandingIn(true)}>
            {exam.handIn}
          </button>
        )}
      </nav>
      {handingIn && (
        <HandIn answered={answered} onHandIn={() => leave({ handIn: true })} onClose={() => setHandingIn(false)} />
      )}
    </>
  );
}
