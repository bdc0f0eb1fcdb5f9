import type { ReactNode } from "react";
import type { CaseReview } from "../../../server/api.ts";
import { capital } from "../../languages/formats.ts";
import { Icon } from "../../shared/icon.tsx";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Closing } from "../question/review.tsx";
import { Verdict } from "../question/verdict.tsx";
import type { Outcome } from "../turn.ts";
import { describeFinding } from "./findings.tsx";

type Weighed = CaseReview["hypotheses"][number];

const mostListed = 8;
/** The reasons for the rest of each ranking are folded away. */
const mostExplained = 3;
/** Nobody can be expected to tell the likeliest from one that has this share of its chance. */
const nearTie = 0.8;

function Judgement({ outcome, first, best }: { outcome: Outcome; first?: Weighed; best: Weighed }): ReactNode {
  const said = useStrings().diagnosis.review;
  if (outcome.verdict === "right")
    return <Verdict outcome={{ ...outcome, tip: first === best ? said.same : said.tied(best.label) }} />;
  if (!first || first.probability < nearTie * best.probability)
    return <Verdict outcome={{ ...outcome, tip: said.first(best.label) }} />;
  return (
    <Notice tone="calm" title={said.nearTie}>
      <p>{said.justBehind(first.label, best.label)}</p>
    </Notice>
  );
}

function Ranking({ title, ranked }: { title: string; ranked: Weighed[] }): ReactNode {
  const { diagnosis: words } = useStrings();
  const said = words.review;
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      {ranked.length === 0 && <p className="small">{said.none}</p>}
      <ol className="plain">
        {ranked.slice(0, mostListed).map(({ id, label, probability }, index) => (
          <li key={id}>
            <span className="place">{index + 1}</span>
            <span>
              {capital(label)} <span className="small chance">{words.chance(probability)}</span>
            </span>
          </li>
        ))}
      </ol>
      {ranked.length > mostListed && <p className="small">{said.more(ranked.length - mostListed)}</p>}
    </div>
  );
}

function Side({ side, findings }: { side: "for" | "against"; findings: Weighed["for"] }): ReactNode {
  const said = useStrings().diagnosis.review;
  if (findings.length === 0) return null;
  return (
    <div className={side === "for" ? "good" : "bad"}>
      <p className="eyebrow">{said[side]}</p>
      <ul className="plain">
        {findings.map((finding) => (
          <li key={finding.id} className="marked">
            <Icon name={side} />
            <span>
              {describeFinding(finding, said)} <span className="small">{said.force(finding.strength)}</span>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Reasons({ hypotheses }: { hypotheses: Weighed[] }): ReactNode {
  const { diagnosis: words } = useStrings();
  const said = words.review;
  return hypotheses.map((hypothesis) => (
    <div key={hypothesis.id} className="reasons stack tight">
      <h4>
        {capital(hypothesis.label)} <span className="badge">{words.chance(hypothesis.probability)}</span>
      </h4>
      {hypothesis.for.length + hypothesis.against.length === 0 && <p className="small">{said.neutral}</p>}
      <div className="pair">
        <Side side="for" findings={hypothesis.for} />
        <Side side="against" findings={hypothesis.against} />
      </div>
    </div>
  ));
}

export function Feedback({ outcome, review }: { outcome: Outcome; review: CaseReview }): ReactNode {
  const { diagnosis: words } = useStrings();
  const said = words.review;
  const { hypotheses, ranking, explanations } = review;
  const given = outcome.response.ranking ?? [];
  const named = (ids: string[]): Weighed[] => ids.map((id) => hypotheses.find((other) => other.id === id)!);
  const leads = ({ id }: Weighed): boolean => [ranking, given].some((ids) => ids.slice(0, mostExplained).includes(id));
  const others = hypotheses.filter((hypothesis) => !leads(hypothesis));
  const canOverlap = Math.abs(hypotheses.reduce((sum, { probability }) => sum + probability, 0) - 1) > 1e-6;
  return (
    <>
      <Closing>
        <Judgement outcome={outcome} first={named(given)[0]} best={hypotheses[0]!} />
      </Closing>
      <div className="rankings">
        <Ranking title={said.yours} ranked={named(given)} />
        <Ranking title={said.experts} ranked={named(ranking)} />
      </div>
      {canOverlap && <p className="small">{said.overlap}</p>}
      {canOverlap && (
        <details className="more">
          <summary>{said.together}</summary>
          <ul>
            {explanations.map(({ hypotheses: ids, probability }) => (
              <li key={ids.join("\n")}>
                {said.explanation(named(ids).map(({ label }) => label))}{" "}
                <span className="small chance">{words.chance(probability)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
      <div>
        <h3>{said.why}</h3>
        <Reasons hypotheses={hypotheses.filter(leads)} />
      </div>
      {others.length > 0 && (
        <details className="more">
          <summary>{said.others(others.length)}</summary>
          <Reasons hypotheses={others} />
        </details>
      )}
    </>
  );
}
