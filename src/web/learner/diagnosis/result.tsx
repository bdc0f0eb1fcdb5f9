import type { ReactNode } from "react";
import type { DiagnosisResult } from "../../../server/api.ts";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue, Quiet } from "../actions.tsx";
import { Card } from "../steps/card.tsx";
import type { Send } from "../turn.ts";
import { LinkMap } from "./link-map.tsx";
import "./diagnosis.css";

export default function DiagnosisResultCard({ result, send }: { result: DiagnosisResult; send: Send }): ReactNode {
  const strings = useStrings();
  const { diagnosis: words } = strings;
  const said = words.result;
  const { misconceptions } = result;
  // Finding nothing in mostly wrong answers is no all-clear.
  const unexplained = misconceptions.length === 0 && result.right < result.cases / 2;
  return (
    <>
      <Card
        eyebrow={said.eyebrow(result.round)}
        title={unexplained ? said.unexplained : said.title(misconceptions.length)}
      >
        {misconceptions.length > 0 && (
          <ul className="plain stack tight misconceptions">
            {misconceptions.map((link) => (
              <li key={`${link.hypothesis.id}\n${link.finding.id}`}>
                <Notice tone={link.corrected ? "good" : "warm"}>
                  <p>{words.misconception(link)}</p>
                  <p className="small">
                    {said.strengths(strings.strength(link.domain), strings.strength(link.initial))}{" "}
                    {link.corrected && <strong>{said.corrected}</strong>}
                  </p>
                </Notice>
              </li>
            ))}
          </ul>
        )}
        <p>{said.tally(result.right, result.cases)}</p>
        {unexplained && <Notice tone="warm">{said.studyMap}</Notice>}
        <p className="small">
          {said.sure} {said.comeBack}
        </p>
        <div className="row actions">
          <Continue onClick={() => send({})} />
          <Quiet onClick={() => send({ retake: true })}>{said.again}</Quiet>
        </div>
      </Card>
      <LinkMap result={result} />
    </>
  );
}
