import type { ReactNode } from "react";
import type { DiagnosisResult, RelationView } from "../../../server/api.ts";
import { capital } from "../../languages/formats.ts";
import { Icon } from "../../shared/icon.tsx";
import { Meter } from "../../shared/meter.tsx";
import type { Tone } from "../../shared/notice.tsx";
import { type Strings, useStrings } from "../../shared/strings.ts";
import type { Hypothesis } from "./picker.tsx";

/** A larger map, or one with a misconception, opens only the hypotheses with something to review. */
const allOpenUpToLinks = 60;
const notableGap = 0.3;

const size = ({ domain, learner }: RelationView): number => Math.max(Math.abs(domain), Math.abs(learner));

function flagOf(
  link: RelationView,
  { misconceptions }: DiagnosisResult,
  { result: said, faults }: Strings["diagnosis"],
): { text: string; tone: Tone } | undefined {
  const named = misconceptions.find(
    ({ hypothesis, finding }) => hypothesis.id === link.hypothesis && finding.id === link.finding,
  );
  if (named?.corrected) return { text: said.putRight, tone: "good" };
  if (named) return { text: faults[named.fault], tone: "warm" };
  return Math.abs(link.learner - link.domain) >= notableGap ? { text: said.doubtful, tone: "calm" } : undefined;
}

function Strength({ weight }: { weight: number }): ReactNode {
  const strings = useStrings();
  return (
    <td className={weight < 0 ? "negative" : undefined}>
      <Meter figure={strings.strength(weight)} share={Math.abs(weight)} />
    </td>
  );
}

function Links({ hypothesis, result }: { hypothesis: Hypothesis; result: DiagnosisResult }): ReactNode {
  const words = useStrings().diagnosis;
  const said = words.result;
  const links = result.relations
    .filter((link) => link.hypothesis === hypothesis.id)
    .sort((a, b) => size(b) - size(a))
    .map((link) => ({ ...link, flag: flagOf(link, result, words) }));
  const allOpen = result.misconceptions.length === 0 && result.relations.length <= allOpenUpToLinks;
  const flagged = links.filter(({ flag }) => flag && flag.tone !== "good").length;
  return (
    <details className="links" open={allOpen || links.some(({ flag }) => flag)}>
      <summary>
        <Icon name="next" />
        <strong className="lines">{capital(hypothesis.label)}</strong>
        <span className={`badge ${flagged > 0 ? "warm" : ""}`}>
          {flagged > 0 ? said.flagged(flagged) : said.links(links.length)}
        </span>
      </summary>
      <table aria-label={hypothesis.label}>
        <thead className="small">
          <tr>
            <th scope="col">{said.finding}</th>
            <th scope="col">{said.you}</th>
            <th scope="col">{said.expert}</th>
          </tr>
        </thead>
        <tbody>
          {links.map(({ finding, learner, domain, flag }) => (
            <tr key={finding}>
              <th scope="row">
                {capital(result.findings.find(({ id }) => id === finding)!.label)}{" "}
                {flag && <span className={`badge ${flag.tone}`}>{flag.text}</span>}
              </th>
              <Strength weight={learner} />
              <Strength weight={domain} />
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function LinkMap({ result }: { result: DiagnosisResult }): ReactNode {
  const { diagnosis: words } = useStrings();
  const said = words.result;
  const anyNegative = result.relations.some(({ domain, learner }) => Math.min(domain, learner) < 0);
  return (
    <section className="card stack">
      <div className="stack tight">
        <h2>{said.map}</h2>
        <p className="small">
          {words.strengthMeans} {anyNegative && words.negativeMeans} {said.estimated}
        </p>
      </div>
      <div>
        {result.hypotheses.map((hypothesis) => (
          <Links key={hypothesis.id} hypothesis={hypothesis} result={result} />
        ))}
      </div>
    </section>
  );
}
