import type { ReactNode } from "react";
import type { ComparisonResult } from "../../../server/comparison-api.ts";
import { DataTable, Scroller } from "../charts/chart.tsx";
import { type Interval, IntervalBars } from "../charts/interval-bars.tsx";
import { counted, number, percent } from "../strings.ts";

type Half = ComparisonResult["halves"][number];

const signed = (value: number): string => `${Math.round(value) < 0 ? "−" : "+"}${Math.abs(Math.round(value))}`;
const share = (count: number, of: number): string =>
  of === 0 ? "None yet" : `${counted({ count, of })} (${percent(count / of)})`;

/** Zero is in the middle, so the eye can compare the two sides. */
function around(interval: Interval | undefined): [number, number] {
  const reach = interval ? 1.1 * Math.max(-interval.low, interval.high) : 1;
  return [-reach, reach];
}

/** The same difference, seen from the other half. */
const turned = (interval: Interval | undefined, turn: (value: number) => number): Interval | undefined =>
  interval && { value: turn(interval.value), low: turn(interval.high), high: turn(interval.low) };

export function Differences({ result }: { result: ComparisonResult }): ReactNode {
  // The verdict speaks of the winner, so the charts do too.
  const turn = result.winner === 0;
  const [one, other] = turn ? result.halves : result.halves.toReversed();
  const score = turn ? turned(result.score, (points) => -points) : result.score;
  const time = turn ? turned(result.time, (more) => 1 / (1 + more) - 1) : result.time;
  const label = `“${one!.name}” against “${other!.name}”`;
  const note = `${number(one!.counted)} and ${number(other!.counted)} learners`;
  const reference = { value: 0, label: "no difference" };
  return (
    <>
      <IntervalBars
        title="Score on the common questions"
        caption="Points out of 100, with exams. A question never reached scores 0. Higher is better."
        headings={["Halves", "Difference in points"]}
        bars={[{ label, note, estimate: score }]}
        format={signed}
        domain={around(score)}
        reference={reference}
      />
      <IntervalBars
        title="Time for each topic completed"
        caption="All time counts, even that of learners who gave up. Lower is better."
        headings={["Halves", "Difference in time"]}
        bars={[{ label, note, estimate: time }]}
        format={(value) => `${signed(100 * value)}%`}
        domain={around(time)}
        reference={reference}
      />
    </>
  );
}

const ROWS: Record<string, (half: Half) => ReactNode> = {
  Learners: ({ learners }) => learners,
  "Did some work": ({ started, counted }) => share(started, counted),
  "Finished the course": ({ finished, counted }) => share(finished, counted),
  "Topics completed": ({ topics }) => share(topics.completed, topics.of),
  "Common questions and exams taken": ({ common }) => share(common.answered, common.of),
  "Score out of 100": ({ score }) => score?.toFixed(0) ?? "None yet",
  "Minutes for each topic completed": ({ minutesPerTopic }) => minutesPerTopic?.toFixed(1) ?? "None yet",
};

export function Halves({ result: { halves, kept } }: { result: ComparisonResult }): ReactNode {
  return (
    <section className="card compact stack tight">
      <h2>The two halves</h2>
      <p className="small">
        Everyone who was given a half counts, whether or not they worked.
        {kept === undefined && " The other tabs show both halves together."}
      </p>
      <Scroller label="Table: the two halves">
        <DataTable
          columns={["Measure", ...halves.map(({ name }) => name)]}
          rows={Object.entries(ROWS).map(([label, cell]) => [label, ...halves.map(cell)])}
        />
      </Scroller>
    </section>
  );
}
