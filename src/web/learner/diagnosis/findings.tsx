import { type ReactNode, use } from "react";
import type { CaseFinding } from "../../../server/api.ts";
import { capital } from "../../languages/formats.ts";
import { Icon } from "../../shared/icon.tsx";
import { type Strings, useStrings } from "../../shared/strings.ts";
import { CourseLanguage } from "../prose.tsx";

/** A state such as "low" is a reading of its own: it is shown, even though it does not count as present. */
const isYesOrNo = ({ stateLabel }: CaseFinding): boolean => /^(present|absent|yes|no|true|false)$/i.test(stateLabel);
const isAbsent = ({ stateLabel }: CaseFinding): boolean => /^(absent|no|false)$/i.test(stateLabel);

const nameOf = (finding: CaseFinding): string =>
  isYesOrNo(finding) ? finding.label : `${finding.label}: ${finding.stateLabel}`;

/** The finding in words that stand alone. */
export const describeFinding = (finding: CaseFinding, said: Strings["diagnosis"]["review"]): string =>
  isAbsent(finding) ? said.absent(finding.label) : capital(nameOf(finding));

function Group({ title, findings, absent }: { title: string; findings: CaseFinding[]; absent?: true }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <div className={`findings stack tight ${absent ? "absent" : ""}`}>
      <h3>{title}</h3>
      <ul className="plain" lang={use(CourseLanguage)}>
        {findings.map((finding) => (
          <li key={finding.id} className="marked">
            <Icon name={absent ? "absent" : "done"} />
            {capital(nameOf(finding))}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Findings({ findings }: { findings: CaseFinding[] }): ReactNode {
  const { diagnosis: words } = useStrings();
  const shown = findings.filter((finding) => !isAbsent(finding));
  return (
    <div className="stack tight">
      <div className="pair">
        <Group title={words.case.shows} findings={shown} />
        <Group
          title={shown.length > 0 ? words.case.showsNot : words.case.onlyNot}
          findings={findings.filter(isAbsent)}
          absent
        />
      </div>
      <p className="small">{words.case.unknown}</p>
    </div>
  );
}
