import type { ReactNode } from "react";
import type { Prerequisite } from "../../../server/learned-api.ts";
import { IntervalBars } from "../charts/interval-bars.tsx";
import { learners, percent } from "../strings.ts";

export function Prerequisites({ suspected }: { suspected: Prerequisite[] }): ReactNode {
  if (suspected.length === 0) return null;
  const bars = suspected.flatMap(({ topic, needs, without, having }) =>
    Object.entries({ without, with: having }).map(([word, side]) => ({
      label: `“${topic.title}” ${word} “${needs.title}”`,
      estimate: side.teaches,
      note: learners(side.learners),
    })),
  );
  return (
    <IntervalBars
      title="Prerequisites that the course does not declare"
      caption="How often a topic’s pages taught it, before and after the learner knew the other. This is a pattern, and not proof."
      headings={["Topic", "Share taught"]}
      bars={bars}
      format={percent}
      domain={[0, 1]}
    />
  );
}
