import { type ReactNode, useState } from "react";
import type { Learned, PageRecord } from "../../../server/learned-api.ts";
import { Select } from "../../shared/form.tsx";
import { type Bar, IntervalBars } from "../charts/interval-bars.tsx";
import { PageSwitches } from "../steering/page-switches.tsx";
import { learners, percent } from "../strings.ts";

type Topic = Learned["topics"][number];

const VERDICTS: Record<PageRecord["verdict"], string> = {
  teaches: "Teaches",
  weak: "Teaches next to nothing",
  doubtful: "May be weak",
  "too-early": "No verdict yet",
};

const TONES = { teaches: "good", weak: "bad", doubtful: "warm", "too-early": "calm" } as const;

function barOf(code: string, { id, title, minutes, teaches, verdict, learners: seen }: PageRecord): Bar {
  return {
    label: title,
    estimate: teaches,
    tone: TONES[verdict],
    note: `${VERDICTS[verdict]} · ${learners(seen)} · ${Math.ceil(minutes)} min`,
    action: <PageSwitches code={code} task={id} title={title} />,
  };
}

const has = (wanted: PageRecord["verdict"]) => (topic: Topic) => topic.pages.some(({ verdict }) => verdict === wanted);

function summaryOf(topics: Topic[]): string {
  const verdicts = topics.flatMap(({ pages }) => pages.map(({ verdict }) => verdict));
  const [teach, weak] = ["teaches", "weak"].map((wanted) => verdicts.filter((one) => one === wanted).length);
  const open = verdicts.length - teach! - weak!;
  return `Pages and exercises that clearly teach: ${teach}. That teach next to nothing: ${weak}. Too early to tell: ${open}.`;
}

export function Pages({ code, topics }: { code: string; topics: Topic[] }): ReactNode {
  const [chosen, choose] = useState(() => (topics.find(has("weak")) ?? topics.find(has("teaches")))?.id);
  const topic = topics.find(({ id }) => id === chosen) ?? topics[0];
  if (!topic) return null;
  return (
    <IntervalBars
      lead={
        <Select label="Topic" value={topic.id} onChange={(event) => choose(event.target.value)}>
          {topics.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
              {has("weak")(each) ? " (has a weak page)" : has("doubtful")(each) && " (a page may be weak)"}
            </option>
          ))}
        </Select>
      }
      title="Which pages teach"
      caption={
        <>
          Of the learners who did not yet know the topic, the share who did after one page, judged by the separate
          questions that came next. {summaryOf(topics)}
        </>
      }
      headings={["Page", "Share taught"]}
      bars={topic.pages.map((page) => barOf(code, page))}
      format={percent}
      domain={[0, 1]}
    >
      {(has("too-early")(topic) || has("doubtful")(topic)) && (
        <p className="small">
          The tutor soon stops suggesting a page when another does better, so some never get a verdict. To find out, pin
          one until about 30 learners have read it.
        </p>
      )}
    </IntervalBars>
  );
}

/** The tutor dropped these before there was enough evidence to report them. */
export function Doubtful({ code, topics }: { code: string; topics: Topic[] }): ReactNode {
  const bars = topics.flatMap(({ title, pages }) =>
    pages
      .filter(({ verdict }) => verdict === "doubtful")
      .map((page) => ({ ...barOf(code, page), label: `${page.title} (${title})` })),
  );
  if (bars.length === 0) return null;
  return (
    <IntervalBars
      title="Pages worth a second look"
      caption="These did badly with their first readers, which can also happen to a good page. Read each one over, or pin it to get it more readers."
      headings={["Page", "Share taught"]}
      bars={bars}
      format={percent}
      domain={[0, 1]}
    />
  );
}

export function ForWhom({ topics }: { topics: Topic[] }): ReactNode {
  const bars = topics.flatMap((topic) =>
    topic.pages.flatMap(({ title, groups }) =>
      groups.map((group) => ({
        label: `${title} (${topic.title})`,
        estimate: group.teaches,
        note: `${group.ask} “${group.choice}” · ${learners(group.learners)}`,
      })),
    ),
  );
  if (bars.length === 0) return null;
  return (
    <IntervalBars
      title="Pages that suit some learners better"
      caption="The share taught, by what learners answered when they joined. Only clear differences are shown."
      headings={["Page", "Share taught"]}
      bars={bars}
      format={percent}
      domain={[0, 1]}
    />
  );
}
