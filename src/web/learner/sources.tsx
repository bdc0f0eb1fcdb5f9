import { type ReactNode, useSyncExternalStore } from "react";
import type { Step } from "../../server/api.ts";
import { Icon } from "../shared/icon.tsx";
import { useStrings } from "../shared/strings.ts";
import { Credit, Prose, Title } from "./prose.tsx";
import type { StepOf } from "./turn.ts";

type Sources = NonNullable<StepOf<"question">["question"]["sources"]>;

const roomForTwo = matchMedia("(min-width: 56rem)");

function onResize(listener: () => void): () => void {
  roomForTwo.addEventListener("change", listener);
  return () => roomForTwo.removeEventListener("change", listener);
}

export const sourcesOf = (step: Step): Sources =>
  (step.type === "question" ? step.question.sources : step.type === "page" ? step.task.sources : undefined) ?? [];

/** Beside the card where there is room, and else folded above it. A source stays as it was left from card to card. */
export function WithSources({ sources, children }: { sources: Sources; children: ReactNode }): ReactNode {
  const { lesson } = useStrings();
  const beside = useSyncExternalStore(onResize, () => roomForTwo.matches);
  return (
    <div className={beside && sources.length > 0 ? "beside-sources" : "stack"}>
      {sources.length > 0 && (
        <section className="sources stack tight" aria-label={lesson.source}>
          {sources.map((source) => (
            <details key={source.id} open={beside}>
              <summary>
                <Icon name="next" />
                <h2 className="lines">{source.title ? <Title of={source} /> : lesson.source}</h2>
              </summary>
              <div className="stack">
                <Prose html={source.html} />
                <Credit html={source.credit?.html} />
              </div>
            </details>
          ))}
        </section>
      )}
      <div className="stack">{children}</div>
    </div>
  );
}
