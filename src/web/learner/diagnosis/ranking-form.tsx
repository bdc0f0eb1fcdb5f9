import { type ReactNode, useState } from "react";
import { capital } from "../../languages/formats.ts";
import { Form } from "../../shared/form.tsx";
import { Icon } from "../../shared/icon.tsx";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Quiet } from "../actions.tsx";
import type { Send } from "../turn.ts";
import { type Hypothesis, Picker } from "./picker.tsx";

const directions = [
  ["up", -1],
  ["down", 1],
] as const;

function Order({ ranked, onMove }: { ranked: Hypothesis[]; onMove: (from: number, to: number) => void }): ReactNode {
  const { diagnosis: words } = useStrings();
  if (ranked.length === 0) return <p className="small">{words.case.empty}</p>;
  return (
    <ol className="plain order">
      {ranked.map(({ id, label }, index) => (
        <li key={id}>
          <span className="place">{index + 1}</span>
          <span className="lines">{capital(label)}</span>
          {directions.map(([name, by]) => {
            const possible = index + by in ranked;
            // At an end it stays enabled, because it may hold the focus.
            return (
              <Quiet
                key={name}
                aria-label={words.case[name](label)}
                aria-disabled={!possible}
                onClick={() => possible && onMove(index, index + by)}
              >
                <Icon name={name} />
              </Quiet>
            );
          })}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  hypotheses: Hypothesis[];
  ranking: string[];
  onChange: (ranking: string[]) => void;
  send: Send;
}

export function RankingForm({ hypotheses, ranking, onChange, send }: Props): ReactNode {
  const strings = useStrings();
  const { diagnosis: words } = strings;
  const [announcement, announce] = useState("");
  const [sentBlank, setSentBlank] = useState(false);
  const ranked = ranking.map((id) => hypotheses.find((hypothesis) => hypothesis.id === id)!);
  const change = ({ id, label }: Hypothesis, next: string[]): void => {
    onChange(next);
    setSentBlank(false);
    announce(
      next.includes(id) ? words.case.placed(label, next.indexOf(id) + 1, next.length) : words.case.removed(label),
    );
  };
  const toggle = (hypothesis: Hypothesis): void => {
    const { id } = hypothesis;
    change(hypothesis, ranking.includes(id) ? ranking.filter((other) => other !== id) : [...ranking, id]);
  };
  const move = (from: number, to: number): void =>
    change(ranked[from]!, ranking.with(from, ranking[to]!).with(to, ranking[from]!));
  return (
    <Form onSubmit={() => (ranking.length > 0 ? send({ ranking }) : setSentBlank(true))}>
      <Picker hypotheses={hypotheses} ranked={ranked} onToggle={toggle} />
      <div className="stack tight">
        <h3>{words.case.yours}</h3>
        <Order ranked={ranked} onMove={move} />
      </div>
      <p className="unseen" role="status">
        {announcement}
      </p>
      <div role="status">{sentBlank && <Notice tone="calm">{words.case.chooseFirst}</Notice>}</div>
      <div className="row actions">
        <Continue>{strings.question.check}</Continue>
        <Quiet onClick={() => send({ skip: true })}>{strings.question.skip}</Quiet>
      </div>
    </Form>
  );
}
