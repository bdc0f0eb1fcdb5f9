import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import type { HeatMap as Cells } from "../../../server/insights-api.ts";
import { Field, Select } from "../../shared/form.tsx";
import { matches } from "../../shared/search.ts";
import { Chart } from "../charts/chart.tsx";
import { timelineAddress } from "../marks/addresses.ts";
import { count } from "../strings.ts";
import { inWords, LOOKS, lookOf } from "./cells.ts";
import { Minimap } from "./minimap.tsx";
import { Pager, spanOf, within } from "./pager.tsx";
import { useWidth } from "./use-width.ts";
import "./heat-map.css";

const ROWS = 12;
const CELL_PX = 26;
const NAME_PX = 130;
/** Titles stand on end in columns narrower than this. */
const LEVEL_TITLE_PX = 90;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
type Row = Cells["learners"][number] & { done: number; stuck: number };
const ORDERS = {
  "Furthest behind first": (a, b) => a.done - b.done,
  "Stuck first": (a, b) => b.stuck - a.stuck,
  "By name": () => 0,
} satisfies Record<string, (a: Row, b: Row) => number>;
type Order = keyof typeof ORDERS;

const measure = (learner: Cells["learners"][number]): Row => ({
  ...learner,
  done: learner.cells.replace(/[^cs]+/g, "").length,
  stuck: learner.cells.split("!").length - 1,
});

function Grid({ code, roomy, topics, learners }: Cells & { code: string; roomy: boolean }): ReactNode {
  return (
    <table className={roomy ? "heat-grid roomy" : "heat-grid"}>
      <thead>
        <tr>
          <th scope="col">Learner</th>
          {topics.map(({ id, title }) => (
            <th key={id} scope="col" title={title}>
              <span>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {learners.map(({ id, name, cells }) => (
          <tr key={id}>
            <th scope="row">
              <Link to={timelineAddress(code, id)}>{name}</Link>
            </th>
            {topics.map((topic, i) => (
              <td
                key={topic.id}
                className={`cell is-${lookOf(cells[i]!)}`}
                title={`${name}, ${topic.title}: ${inWords(cells[i]!)}`}
                aria-label={inWords(cells[i]!)}
              >
                {LOOKS[lookOf(cells[i]!)].sign}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Only a window of cells is ever in the page, so it reads the same for a class of any size. */
export function HeatMap({ code, topics, learners }: Cells & { code: string }): ReactNode {
  const [ref, width] = useWidth();
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState<Order>("Furthest behind first");
  const [[row, column], setCorner] = useState([0, 0]);
  const measured = useMemo(() => learners.map(measure).sort((a, b) => byName(a.name, b.name)), [learners]);
  const found = useMemo(
    () => measured.filter(({ name }) => matches(name, search)).sort(ORDERS[order]),
    [measured, search, order],
  );
  const rows = spanOf(row, ROWS, found.length);
  const columns = spanOf(column, Math.max(1, Math.floor((width - NAME_PX) / CELL_PX)), topics.length);
  const shown = {
    topics: within(topics, columns),
    learners: within(found, rows).map((learner) => ({ ...learner, cells: learner.cells.slice(columns.start) })),
  };
  const large = learners.length > ROWS || columns.size < columns.total;
  const table = () => ({
    columns: ["Learner", ...shown.topics.map(({ title }) => title)],
    rows: shown.learners.map(({ name, cells }) => [name, ...shown.topics.map((_, i) => inWords(cells[i]!))]),
  });
  return (
    <Chart
      title="Who is where"
      caption={`A row for each learner, and a column for each topic.${large ? " The strip shows everyone: pick a part of it to see that part below." : ""}`}
      table={table}
    >
      <div ref={ref} className="stack tight heat-map">
        {learners.length > ROWS && (
          <div className="fields">
            <Field label="Name" type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
            <Select label="Order" value={order} onChange={({ target }) => setOrder(target.value as Order)}>
              {Object.keys(ORDERS).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </div>
        )}
        <ul className="plain row small legend">
          {Object.entries(LOOKS).map(([look, { label, sign }]) => (
            <li key={look}>
              <span className={`cell is-${look}`} aria-hidden="true">
                {sign}
              </span>
              {label}
            </li>
          ))}
        </ul>
        {found.length === 0 ? (
          <p className="muted">Nobody has that name.</p>
        ) : (
          <>
            {large && (
              <div className="whole-class">
                <p className="small">
                  {count(found.length, "learner", "learners")}
                  <br />
                  {count(topics.length, "topic", "topics")}
                </p>
                <Minimap learners={found} rows={rows} columns={columns} onMove={(...to) => setCorner(to)} />
              </div>
            )}
            <Grid code={code} roomy={(width - NAME_PX) / topics.length > LEVEL_TITLE_PX} {...shown} />
          </>
        )}
        <div className="row apart">
          <Pager of="Learners" span={rows} onMove={(to) => setCorner([to, column])} />
          <Pager of="Topics" span={columns} onMove={(to) => setCorner([row, to])} />
        </div>
      </div>
    </Chart>
  );
}
