import type { ReactNode } from "react";
import { entry } from "../../languages/formats.ts";
import { Icon } from "../../shared/icon.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Requests } from "../actions.tsx";
import { Title } from "../prose.tsx";
import type { Send, StepOf } from "../turn.ts";
import { Card, describeTask } from "./card.tsx";
import { bars, strengthOf } from "./strength.ts";

const othersShown = 3;

type Option = StepOf<"offer">["options"][number];

function Advice({ option, suggested }: { option: Option; suggested: Option }): ReactNode {
  const { offer } = useStrings();
  const level = strengthOf(option.probability, suggested.probability);
  return (
    <span className="small">
      <span className="advice">
        <svg viewBox="0 0 14 12" aria-hidden="true">
          {bars.map((least, i) => (
            <rect
              key={least}
              className={i <= level ? "lit" : undefined}
              x={i * 5}
              y={8 - i * 4}
              width="4"
              height={4 + i * 4}
              rx="1"
            />
          ))}
        </svg>
        {offer.strength[level]}
      </span>{" "}
      · {entry(offer.reasons, option.reason)}
    </span>
  );
}

function Options({ options, suggested, send }: { options: Option[]; suggested: Option; send: Send }): ReactNode {
  const strings = useStrings();
  return (
    <ul className="plain stack tight">
      {options.map((option) => (
        <li key={option.task}>
          <button className="tile" type="button" onClick={() => send({ task: option.task })}>
            <span className="lines">
              <span className="row apart">
                <Title of={option} /> <span className="small">{describeTask(option, strings)}</span>
              </span>{" "}
              <Advice option={option} suggested={suggested} />
            </span>
            <Icon name="next" />
          </button>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  step: StepOf<"offer">;
  send: Send;
  /** Set when the offer stands beneath the review of a question. */
  follows?: { newTopic: boolean };
}

export function OfferCard({ step, send, follows }: Props): ReactNode {
  const strings = useStrings();
  const { offer } = strings;
  const suggested = step.options.find(({ task }) => task === step.suggested)!;
  const others = step.options.filter((option) => option !== suggested).sort((a, b) => b.probability - a.probability);
  const rest = others.slice(othersShown);
  return (
    <Card
      eyebrow={
        <>
          {offer.next}
          {follows?.newTopic && (
            <>
              {" "}
              · <Title of={step.topic} />
            </>
          )}
        </>
      }
      title={<Title of={suggested} />}
      follows={Boolean(follows)}
    >
      <p className="lines">
        <span className="small">{describeTask(suggested, strings)}</span>{" "}
        <Advice option={suggested} suggested={suggested} />{" "}
        {others.some((other) => other.probability > suggested.probability) && (
          <span className="small">{offer.exploring}</span>
        )}
      </p>
      <div className="row actions">
        <Continue onClick={() => send({ task: step.suggested })} />
        <Requests step={step} send={send} />
      </div>
      {others.length > 0 && (
        <div className="stack tight">
          <h3 className="eyebrow">{offer.others}</h3>
          <Options options={others.slice(0, othersShown)} suggested={suggested} send={send} />
          {rest.length > 0 && (
            <details className="more">
              <summary>{offer.more(rest.length)}</summary>
              <Options options={rest} suggested={suggested} send={send} />
            </details>
          )}
        </div>
      )}
    </Card>
  );
}
