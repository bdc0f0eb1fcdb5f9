import type { Evidence } from "../evidence.ts";
import { figure } from "../share.ts";
import { toEnd } from "../study.ts";
import type { Finding } from "../views.ts";
import type { Estimate } from "./curve.ts";
import { studyTeaching, type Teaching } from "./teaching.ts";
import type { PageRecord, Prerequisite } from "./views.ts";

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const about = ({ value, low, high }: Estimate): string =>
  `about ${percent(value)} (likely ${percent(low)} to ${percent(high)})`;

function weakPage({ id, title, learners, teaches }: PageRecord, topic: string, only: boolean): Finding {
  const seen = `Later questions to ${figure(learners)} learners show it teaching ${about(teaches!)} of those who needed it.`;
  const advice = only
    ? "It is the topic’s only page: rewrite it, or see whether the questions ask about something else."
    : "Rewrite it, or pause it.";
  return {
    kind: "weak-page",
    id,
    message: `"${title}" in "${topic}" seems to teach next to nothing. ${seen} ${advice}`,
  };
}

function prerequisite({ topic, needs, rivals, without, having }: Prerequisite): Finding {
  const others = rivals.map(({ title }) => `"${title}"`).join(" or ");
  const sentences = [
    `"${topic.title}" seems to need "${needs.title}" first.`,
    `Its pages taught about ${percent(without.teaches.value)} of the time for ${figure(without.learners)} learners who lacked that,`,
    `and ${percent(having.teaches.value)} for ${figure(having.learners)} who had it.`,
    others && `It could also be ${others}, which they learned at much the same time.`,
    `If you agree, add "${needs.id}" to its "requires".`,
  ];
  return { kind: "prerequisite", id: topic.id, message: sentences.filter(Boolean).join(" ") };
}

export const findingsOf = ({ topics, prerequisites }: Teaching): Finding[] => [
  ...topics.flatMap(({ title, pages }) =>
    pages.filter(({ verdict }) => verdict === "weak").map((page) => weakPage(page, title, pages.length === 1)),
  ),
  ...prerequisites.map(prerequisite),
];

export const teachingFindings = (evidence: Evidence): Finding[] => findingsOf(toEnd(studyTeaching(evidence)));
