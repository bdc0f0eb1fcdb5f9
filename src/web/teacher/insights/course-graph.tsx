import { type ReactNode, useId, useMemo, useState } from "react";
import type { ClassInsights, TopicState } from "../../../server/insights-api.ts";
import { Select } from "../../shared/form.tsx";
import { Chart } from "../charts/chart.tsx";
import { counted, number, percent } from "../strings.ts";
import { around, BOX, draw } from "./graph-layout.ts";
import { useWidth } from "./use-width.ts";
import "./course-graph.css";

/** More boxes than this are not read, so a larger course is shown around one topic. */
const MOST_TOPICS = 16;

const STATES = { untouched: "Not begun", "too-early": "Too early to tell", weak: "Weak", fine: "Fine" };

function Box({ topic, learners }: { topic: TopicState; learners: number }): ReactNode {
  const { title, state, completed } = topic;
  return (
    <>
      <strong>{title}</strong>
      <span>
        {state === "weak" && <b>Weak · </b>}
        {state === "untouched" && completed === 0 ? STATES[state] : `${number(completed)}/${number(learners)} done`}
      </span>
      <progress value={completed} max={learners} aria-hidden="true" />
    </>
  );
}

export default function CourseGraph({ topics, learners, weakest }: ClassInsights): ReactNode {
  const arrowhead = useId();
  const [ref, room] = useWidth();
  const [picked, setPicked] = useState<string>();
  const centre = topics.find(({ id }) => id === picked)?.id ?? weakest[0] ?? topics[0]!.id;
  const shown = useMemo(() => around(topics, centre, MOST_TOPICS), [topics, centre]);
  const { heading, width, height, corners, arrows } = useMemo(() => draw(shown, room), [shown, room]);
  const partial = shown.length < topics.length;
  const table = () => {
    const titles = new Map(topics.map(({ id, title }) => [id, title]));
    return {
      columns: ["Topic", "Needs", "Completed", "Stuck", "Right first time", "State"],
      rows: topics.map(({ title, requires, completed, stuck, right, state }) => [
        title,
        requires.map((id) => titles.get(id)).join("; "),
        counted({ count: completed, of: learners }),
        stuck,
        right.of > 0 && `${percent(right.count / right.of)} (${counted(right)})`,
        STATES[state],
      ]),
    };
  };
  const part = ` These are the nearest ${shown.length} of ${number(topics.length)} topics: pick one to move there.`;
  return (
    <Chart
      title="What builds on what"
      caption={`Arrows lead from a topic to those that need it, so a weak topic holds back what follows.${partial ? part : ""}`}
      table={table}
    >
      {partial && (
        <Select label="Around the topic" value={centre} onChange={({ target }) => setPicked(target.value)}>
          {topics.map(({ id, title, state }) => (
            <option key={id} value={id}>
              {state === "weak" ? `${title} (weak)` : title}
            </option>
          ))}
        </Select>
      )}
      <div ref={ref} className="graph-room">
        <div className="course-graph" style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker
              id={arrowhead}
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="6"
              markerHeight="6"
              orient={heading}
            >
              <polygon points="0,0 8,4 0,8" />
            </marker>
            {arrows.map((path, i) => (
              <path key={i} d={path} markerEnd={`url(#${arrowhead})`} />
            ))}
          </svg>
          {shown.map((topic, i) => {
            const look = { className: `box is-${topic.state}`, title: topic.title, style: { ...BOX, ...corners[i] } };
            const box = <Box topic={topic} learners={learners} />;
            return partial ? (
              <button
                key={topic.id}
                {...look}
                type="button"
                aria-pressed={topic.id === centre}
                onClick={() => setPicked(topic.id)}
              >
                {box}
              </button>
            ) : (
              <div key={topic.id} {...look}>
                {box}
              </div>
            );
          })}
        </div>
      </div>
    </Chart>
  );
}
