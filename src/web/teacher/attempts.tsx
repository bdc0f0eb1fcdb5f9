import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useSearchParams } from "react-router";
import type { ClassDetail } from "../../server/api.ts";
import type { Attempt, Attempts as AttemptPage } from "../../server/editing-api.ts";
import { Prose } from "../learner/prose.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { classPath } from "../shared/request.ts";
import { QuestionWithKey } from "./keyed-question.tsx";
import { call } from "./session.ts";
import { when } from "./strings.ts";

const verdicts: Record<string, { label: string; tone: string }> = {
  right: { label: "Right", tone: "good" },
  wrong: { label: "Wrong", tone: "bad" },
  skipped: { label: "Didn’t know", tone: "" },
  ungraded: { label: "Not graded", tone: "" },
};

function AttemptCard({ attempt }: { attempt: Attempt }): ReactNode {
  const { topic, title, purpose, at, version, outdated, contextHtml, question, given, verdict } = attempt;
  const { label, tone } = verdicts[verdict] ?? { label: verdict, tone: "" };
  return (
    <li className="card compact stack tight">
      <div className="row apart">
        <h2>{title || topic.title}</h2>
        <div className="row">
          {outdated && <span className="badge warm">Edited since</span>}
          <span className={`badge ${tone}`}>{label}</span>
        </div>
      </div>
      <p className="small">
        {title && `${topic.title} · `}
        {purpose} · {when.format(at)} · version {version}
      </p>
      <Prose html={contextHtml} />
      <Prose html={question.html} />
      {given.length > 0 && (
        <div className="keyed">
          <span className="eyebrow">Answered</span>
          <p className="typed">{given.join("\n")}</p>
        </div>
      )}
      <details className="more">
        <summary>The key in that version</summary>
        <QuestionWithKey question={{ ...question, html: "" }} />
      </details>
    </li>
  );
}

function AttemptList({ path }: { path: string }): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ["teacher", path],
    queryFn: ({ pageParam }) => call<AttemptPage>("GET", path + pageParam),
    initialPageParam: "",
    getNextPageParam: ({ before }) => (before ? `?before=${before}` : undefined),
    select: ({ pages }) => pages.flatMap(({ attempts }) => attempts),
  });
  return (
    <Loaded query={query}>
      {(attempts) => (
        <>
          {attempts.length === 0 && <p className="card muted">This learner has not answered a question yet.</p>}
          <ol className="plain stack">
            {attempts.map((attempt) => (
              <AttemptCard key={`${attempt.step} ${attempt.question.id}`} attempt={attempt} />
            ))}
          </ol>
          {query.hasNextPage && (
            <button className="button" type="button" onClick={() => query.fetchNextPage()}>
              Show earlier attempts
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Attempts({ detail }: { detail: ClassDetail }): ReactNode {
  const id = useId();
  const [search, setSearch] = useSearchParams();
  const learners = detail.learners.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const learner = learners.find(({ id }) => id === search.get("learner")) ?? learners[0];
  if (!learner) return <p className="card muted">Nobody has joined yet.</p>;
  return (
    <>
      <div className="field">
        <label htmlFor={id}>Learner</label>
        <select id={id} value={learner.id} onChange={({ target }) => setSearch({ learner: target.value })}>
          {learners.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <p className="small">Newest first. Each question is shown as it was when it was answered.</p>
      </div>
      <AttemptList path={`${classPath(detail.code)}/learners/${learner.id}/attempts`} />
    </>
  );
}
