import type { ReactNode } from "react";
import type { ClassDetail } from "../../server/api.ts";
import type { OpenAnswers as Answers } from "../../server/open-answers-api.ts";
import { Prose, Title } from "../learner/prose.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { classPath } from "../shared/request.ts";
import { ClassTime } from "./class-time.tsx";
import { Keyed } from "./keyed-question.tsx";
import { useTeacherData } from "./session.ts";
import { count } from "./strings.ts";

function OpenQuestion({ question }: { question: Answers["questions"][number] }): ReactNode {
  const { topic, title, prompt, modelAnswer, current, answers } = question;
  return (
    <section className="card compact stack tight">
      <div className="row apart">
        <h2>{title ? <Title of={question} /> : topic.title}</h2>
        {!current && <span className="badge warm">Earlier wording</span>}
      </div>
      <p className="small">
        {title && `${topic.title} · `}
        {count(answers.length, "answer", "answers")}
      </p>
      <Prose html={prompt.html} />
      <Keyed label="Model answer" html={modelAnswer.html} />
      <ul className="plain ruled">
        {answers.map(({ learner, text, at }) => (
          <li key={`${learner.id} ${at}`}>
            <p className="small">
              <strong>{learner.name}</strong> · <ClassTime at={at} />
            </p>
            <p className="typed" dir="auto">
              {text}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OpenAnswers({ detail }: { detail: ClassDetail }): ReactNode {
  return (
    <Loaded query={useTeacherData<Answers>(`${classPath(detail.code)}/open-answers`)}>
      {({ questions }) =>
        questions.length === 0 ? (
          <p className="card muted">This course has no open questions, which learners answer in their own words.</p>
        ) : (
          questions.map((question, i) => <OpenQuestion key={i} question={question} />)
        )
      }
    </Loaded>
  );
}
