import type { Estimate } from "../statistics.ts";

// What an experiment reports, as plain data.

export interface Section {
  title: string;
  /** A string is a paragraph of plain text. */
  blocks: (string | Table | Chart)[];
}

/** An estimate is shown as "mean ± margin", and fills two columns of a CSV file. `null` is an empty cell. */
export type Cell = string | number | Estimate | null;

export interface Table {
  type: "table";
  /** Its file is NAME.csv, so no other table in the lab may have this name. */
  name: string;
  title: string;
  /** The first names the rows. */
  columns: string[];
  rows: Cell[][];
  /** Decimal places shown. By default there are three significant digits, and whole numbers stay whole. */
  digits?: number;
  /** Detail: it is folded away in the report, and left out of the summary. */
  folded?: true;
}

export interface Axis {
  label: string;
  log?: true;
  /** What falls outside is cut off. */
  domain?: [number, number];
}

interface Figure {
  /** Its file is NAME.svg, so no other chart in the lab may have this name. */
  name: string;
  title: string;
  /** One line under the title, which says what the marks mean. */
  subtitle: string;
  x: Axis;
}

/** A line for each series, with a band of ± margin. */
export interface Curves extends Figure {
  type: "curves";
  y: Axis;
  series: { label: string; points: ({ x: number } & Estimate)[]; dashed?: true }[];
}

/** A row for each thing measured, and in it a dot with an interval of ± margin for each series. */
export interface Dots extends Figure {
  type: "dots";
  dots: ({ row: string; series: string } & Estimate)[];
}

export type Chart = Curves | Dots;

/** Where a report's figures come from: in a sentence at its top, and in a word or two on each chart. */
export interface Source {
  notice: string;
  stamp: string;
}

export const SIMULATION: Source = {
  notice: "Every figure here comes from simulation. No real learner took part.",
  stamp: "Simulation",
};

export interface Report {
  /** By default, simulation. */
  source?: Source;
  title: string;
  /** The command that makes it again. */
  command: string;
  parts: { name: string; title: string; sections: Section[] }[];
}
