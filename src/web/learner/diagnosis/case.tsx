import type { ReactNode } from "react";
import { useStrings } from "../../shared/strings.ts";
import { useDraft } from "../question/drafts.ts";
import { Card, dotted } from "../steps/card.tsx";
import type { Outcome, Send, StepOf } from "../turn.ts";
import { Feedback } from "./feedback.tsx";
import { Findings } from "./findings.tsx";
import { RankingForm } from "./ranking-form.tsx";
import "./diagnosis.css";

interface Props {
  step: StepOf<"case">;
  outcome?: Outcome;
  send: Send;
}

export default function CaseCard({ step, outcome, send }: Props): ReactNode {
  const { diagnosis: words } = useStrings();
  const { findings, hypotheses } = step;
  const review = outcome?.caseReview;
  const [ranking, setRanking] = useDraft({ options: hypotheses }, "ranking", { closed: Boolean(review) });
  return (
    <Card
      eyebrow={dotted(words.case.eyebrow, step.purpose === "revisit" && words.case.revisit)}
      title={words.case.title(step.number)}
    >
      <Findings findings={findings} />
      {review ? (
        <Feedback outcome={outcome} review={review} />
      ) : (
        <RankingForm hypotheses={hypotheses} ranking={ranking as string[]} onChange={setRanking} send={send} />
      )}
    </Card>
  );
}
