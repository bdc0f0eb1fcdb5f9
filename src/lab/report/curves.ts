import { areaY, line, text } from "@observablehq/plot";
import { colourOf, type Drawing, scaleOf, widthOf, within } from "./look.ts";
import type { Curves } from "./section.ts";
import { formatCell } from "./table.ts";

const HEIGHT = 380;
const MARGINS = { marginTop: 34, marginBottom: 46, marginLeft: 48 };
const LABEL_HEIGHT = 16;

export function curvesPlot(chart: Curves): Drawing {
  const points = chart.series.flatMap((series) => series.points);
  const places = points.map((point) => point.x);
  const x = scaleOf({ domain: [Math.min(...places), Math.max(...places)], ...chart.x }, places);
  const y = scaleOf(
    chart.y,
    points.flatMap(({ mean, margin }) => [mean, mean + margin]),
  );
  const stretch = chart.y.log ? Math.log : (value: number): number => value;
  const [low, high] = y.domain.map(stretch) as [number, number];
  const depth = HEIGHT - MARGINS.marginTop - MARGINS.marginBottom;
  const ends = chart.series.map(({ points }) => stretch(within(y, points.at(-1)!.mean)));
  const heights = keptApart(
    ends.map((end) => (depth * (end - low)) / (high - low)),
    depth,
  );

  const bands = chart.series.map(({ points }, index) =>
    areaY(points, {
      x: "x",
      y1: ({ mean, margin }) => within(y, mean - margin),
      y2: ({ mean, margin }) => within(y, mean + margin),
      fill: colourOf(index),
      fillOpacity: 0.13,
      clip: true,
    }),
  );
  const lines = chart.series.flatMap(({ label, points, dashed }, index) => {
    const colour = colourOf(index);
    const strokeDasharray = dashed && "5 4";
    return [
      line(points, { x: "x", y: "mean", stroke: colour, strokeWidth: 2, strokeDasharray, clip: true }),
      text([label], {
        frameAnchor: "bottom-right",
        textAnchor: "start",
        lineAnchor: "middle",
        dx: 8,
        dy: -heights[index]!,
        fill: colour,
        fontWeight: 600,
      }),
    ];
  });
  const told = chart.series.map(({ label, points }) => {
    const [first, last] = [points[0]!, points.at(-1)!].map((point) => `${formatCell(point.mean)} at ${point.x}`);
    return `${label}: from ${first} to ${last}.`;
  });
  return {
    description: `${chart.y.label}, by ${chart.x.label}. ${told.join(" ")}`,
    options: {
      ...MARGINS,
      height: HEIGHT,
      marginRight: 16 + 1.1 * widthOf(chart.series.map(({ label }) => label)),
      x: { ...x, grid: false, labelAnchor: "center" },
      y,
      marks: [...bands, ...lines],
    },
  };
}

/** Moves labels up until none overlap, and then down if that took any above the top. */
function keptApart(wanted: number[], top: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => wanted[a]! - wanted[b]!);
  const heights = [...wanted];
  let floor = 0;
  for (const index of order) {
    heights[index] = Math.max(floor, heights[index] || 0);
    floor = heights[index] + LABEL_HEIGHT;
  }
  let ceiling = top;
  for (const index of order.reverse()) {
    heights[index] = Math.min(ceiling, heights[index]!);
    ceiling = heights[index] - LABEL_HEIGHT;
  }
  return heights;
}
