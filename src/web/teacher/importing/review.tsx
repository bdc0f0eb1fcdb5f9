import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ConfirmRequest, Draft, ImportState, Review } from "../../../server/editing-api.ts";
import { Field, Form, Submit } from "../../shared/form.tsx";
import { Failure, Notice } from "../../shared/notice.tsx";
import { LanguageField } from "../courses/language-field.tsx";
import { call } from "../session.ts";
import { count } from "../strings.ts";
import { Reread } from "./encoding.tsx";
import { Questions } from "./questions.tsx";
import { Report } from "./report.tsx";
import { type ChosenTopic, Topics, titleOf } from "./topics.tsx";

interface Props {
  state: ImportState;
  review: Review;
  onStored: (draft: Draft) => unknown;
}

export function ReviewImport({ state, review, onStored }: Props): ReactNode {
  const [topics, setTopics] = useState<ChosenTopic[]>(review.topics);
  const kept = topics.filter(({ leftOut }) => !leftOut);
  const questions = kept.reduce((sum, topic) => sum + topic.questions, 0);
  const confirm = useMutation({
    mutationFn: (settings: Pick<ConfirmRequest, "title" | "language">) =>
      call<Draft>("POST", `/imports/${state.id}/confirm`, {
        ...settings,
        leaveOut: topics.filter(({ leftOut }) => leftOut).map(({ id }) => id),
        rename: kept.filter(({ renamed }) => renamed).map((topic) => ({ id: topic.id, title: titleOf(topic) })),
      }),
    onSuccess: onStored,
  });
  if (topics.length === 0) {
    return (
      <>
        <Notice tone="calm">There is nothing new to add: the course has these questions already.</Notice>
        <Report review={review} />
      </>
    );
  }
  return (
    <>
      <Report review={review} />
      <Topics topics={topics} onChange={setTopics} />
      <section className="card compact stack">
        <h2>Confirm</h2>
        <Form onSubmit={confirm.mutate} busy={confirm.isPending}>
          {!state.course && (
            <div className="halves">
              <Field label="Title" name="title" defaultValue={review.title} required pattern=".*\S.*" maxLength={200} />
              <LanguageField initial={review.language} />
            </div>
          )}
          <Failure error={confirm.error} />
          <div className="row">
            <Submit>{confirm.isPending ? "Storing…" : state.course ? "Add to the draft" : "Create the course"}</Submit>
            <span role="status">
              {count(questions, "question", "questions")} in {count(kept.length, "topic", "topics")}
            </span>
          </div>
        </Form>
      </section>
      <Reread state={state} />
      <Questions id={state.id} topics={topics} language={review.language} />
    </>
  );
}
