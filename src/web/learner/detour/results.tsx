import type { ReactNode } from "react";
import { useStrings } from "../../shared/strings.ts";
import { Continue } from "../actions.tsx";
import { Title } from "../prose.tsx";
import { Card } from "../steps/card.tsx";
import type { Send, StepOf } from "../turn.ts";

/** A longer list of skipped topics starts folded. */
const listedUpToTopics = 8;

interface Props<Name extends "placementResult" | "reviewResult"> {
  result: NonNullable<StepOf<"page">[Name]>;
  send: Send;
}

export function PlacementResultCard({ result: { answered, skipped }, send }: Props<"placementResult">): ReactNode {
  const { placement } = useStrings();
  return (
    <Card eyebrow={placement.name} title={placement.result(skipped.length)}>
      <p className="muted">{skipped.length > 0 ? placement.skipped(answered) : placement.noneSkipped}</p>
      {skipped.length > 0 && (
        <details className="more" open={skipped.length <= listedUpToTopics}>
          <summary>{placement.list(skipped.length)}</summary>
          <ul className="plain summary-list">
            {skipped.map((topic) => (
              <li key={topic.id}>
                <Title of={topic} />
              </li>
            ))}
          </ul>
        </details>
      )}
      <div className="row actions">
        <Continue onClick={() => send({})} />
      </div>
    </Card>
  );
}

export function ReviewResultCard({ result: { topics }, send }: Props<"reviewResult">): ReactNode {
  const { review } = useStrings();
  return (
    <Card eyebrow={review.name} title={review.result(topics.filter(({ right }) => right).length, topics.length)}>
      <p className="muted">{review.kept}</p>
      <ul className="plain summary-list">
        {topics.map((topic) => (
          <li key={topic.id} className="row apart">
            <Title of={topic} />{" "}
            <span className={`badge ${topic.right && !topic.again ? "good" : "warm"}`}>
              {review.marks[topic.again ? "again" : topic.right ? "right" : "missed"]}
            </span>
          </li>
        ))}
      </ul>
      <div className="row actions">
        <Continue onClick={() => send({})} />
      </div>
    </Card>
  );
}
