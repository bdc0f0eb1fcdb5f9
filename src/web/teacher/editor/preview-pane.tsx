import { memo, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Card } from "../../../server/editing-api.ts";
import { CourseLanguage, Prose, Title } from "../../learner/prose.tsx";
import { Failure } from "../../shared/notice.tsx";
import { QuestionWithKey } from "../keyed-question.tsx";
import type { LivePreview } from "./use-preview.ts";

export const PreviewCard = memo(
  ({ card: { kind, titleHtml, html, questions } }: { card: Card }): ReactNode => (
    <article className="card compact stack tight">
      {titleHtml.toLowerCase() !== kind && <p className="eyebrow">{kind}</p>}
      {titleHtml && (
        <h3>
          <Title of={{ title: "", titleHtml }} />
        </h3>
      )}
      <Prose html={html} />
      {questions.map((question, i) => (
        <div key={i} className="stack tight">
          {questions.length > 1 && <p className="eyebrow">Step {i + 1}</p>}
          <QuestionWithKey question={question} />
        </div>
      ))}
    </article>
  ),
);

export const PreviewPane = memo(({ preview }: { preview: LivePreview }): ReactNode => {
  const pane = useRef<HTMLElement>(null);
  // Brings the card that is being edited into view, without moving the page.
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = pane.current!;
    const card = pane.current!.querySelectorAll("article")[preview.edited];
    if (card && (card.offsetTop > scrollTop + clientHeight * 0.8 || card.offsetTop + card.offsetHeight / 2 < scrollTop))
      pane.current!.scrollTop = card.offsetTop - 12;
  }, [preview]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section ref={pane} className="preview stack" aria-label="Preview" tabIndex={0}>
      <h2>{preview.title || "Preview"}</h2>
      <Failure error={preview.error ?? null} />
      {preview.text !== undefined && preview.cards.length === 0 && (
        <p className="muted">A topic’s pages and questions appear here as you type. This file has none.</p>
      )}
      <CourseLanguage value={preview.language}>
        {preview.cards.map(({ card }, i) => (
          <PreviewCard key={i} card={card} />
        ))}
      </CourseLanguage>
    </section>
  );
});
