import type { ReactNode } from "react";
import type { DiagnosisResult, RelationView } from "../../../server/api.ts";
import { words } from "../../shared/diagnosis-strings.ts";
import { Icon } from "../../shared/icon.tsx";
import { Meter } from "../../shared/meter.tsx";
import type { Hypothesis } from "./picker.tsx";

const said = words.result;
/** A larger map opens only the hypotheses with a misconception. */
const allOpenUpToLinks = 60;

const size = ({ domain, learner }: RelationView): number => Math.max(Math.abs(domain), Math.abs(learner));

function Strength({ weight }: { weight: number }): ReactNode {
  return (
    <td className={weight < 0 ? "negative" : undefined}>
      <Meter figure={words.strength(weight)} share={Math.abs(weight)} />
    </td>
  );
}

function Links({ hypothesis, result }: { hypothesis: Hypothesis; result: DiagnosisResult }): ReactNode {
  const faults = result.misconceptions.filter((link) => link.hypothesis.id === hypothesis.id);
  const links = result.relations.filter((link) => link.hypothesis === hypothesis.id).sort((a, b) => size(b) - size(a));
  return (
    <details className="links" open={faults.length > 0 || result.relations.length <= allOpenUpToLinks}>
      <summary>
        <Icon name="next" />
        <strong className="lines">{words.capital(hypothesis.label)}</strong>
        <span className={`badge ${faults.length > 0 ? "warm" : ""}`}>
          {faults.length > 0 ? said.flagged(faults.length) : said.links(links.length)}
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
          {links.map(({ finding, learner, domain }) => {
            const named = faults.find((link) => link.finding.id === finding);
            return (
              <tr key={finding}>
                <th scope="row">
                  {words.capital(result.findings.find(({ id }) => id === finding)!.label)}{" "}
                  {named && (
                    <span className={`badge ${named.corrected ? "good" : "warm"}`}>
                      {named.corrected ? said.putRight : words.faults[named.fault]}
                    </span>
                  )}
                </th>
                <Strength weight={learner} />
                <Strength weight={domain} />
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}

export function LinkMap({ result }: { result: DiagnosisResult }): ReactNode {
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
