import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ClassDetail } from "../../../server/api.ts";
import type { Finding } from "../../../server/insights-api.ts";
import { FindingList } from "../charts/finding-list.tsx";
import { coursePath } from "../courses/addresses.ts";
import { questionAddress, timelineAddress } from "../marks/addresses.ts";
import { learners } from "../strings.ts";
import { topicQuestionsAddress } from "./addresses.ts";

const CROWDS = { stuck: "are stuck. Offer them help.", absent: "are absent or have not started. Get in touch." };

function actionFor({ code, course, mayEditCourse }: ClassDetail, { kind, id }: Finding): ReactNode {
  const link = (label: string, to: string): ReactNode => (
    <Link className="button quiet" to={to}>
      {label}
    </Link>
  );
  if (kind === "wrong-key") return link("Check the key", questionAddress(code, id));
  if (kind === "weak-topic") return link("See its questions", topicQuestionsAddress(code, id));
  if (kind === "few-questions") return mayEditCourse && link("Add questions", `/teach${coursePath(course.id)}`);
  if (!(kind in CROWDS)) return null;
  if (id) return link("See their work", timelineAddress(code, id));
  return link("See who", `/teach/${code}?who=${kind}`);
}

/** Findings about many learners become one line, or they would crowd out the rest. */
function gathered(findings: Finding[]): Finding[] {
  const crowds = Object.entries(CROWDS).map(([kind, advice]) => ({
    kind,
    advice,
    all: findings.filter((finding) => finding.kind === kind),
  }));
  return findings.flatMap((finding) => {
    const crowd = crowds.find(({ kind, all }) => kind === finding.kind && all.length > 1);
    if (!crowd) return finding;
    return finding === crowd.all[0]
      ? { kind: crowd.kind, id: "", message: `${learners(crowd.all.length)} ${crowd.advice}` }
      : [];
  });
}

export function NextSteps({
  detail,
  findings,
  empty,
}: {
  detail: ClassDetail;
  findings: Finding[];
  empty: string;
}): ReactNode {
  return (
    <FindingList
      title="What to do next"
      findings={gathered(findings)}
      empty={empty}
      action={(finding) => actionFor(detail, finding)}
    />
  );
}
