import { axisY, dot, ruleY, type SymbolName, text } from "@observablehq/plot";
import { colourOf, type Drawing, scaleOf, widthOf, within } from "./look.ts";
import type { Dots } from "./section.ts";
import { formatCell } from "./table.ts";

/** Shapes tell the series apart where colours cannot. */
const SYMBOLS: SymbolName[] = ["circle", "diamond", "square", "triangle", "cross", "star", "wye"];
const LONGEST_LABEL = 48;
/** How far apart a row's series are, so that their intervals do not hide each other. */
const STAGGER = 5;

const shorten = (label: string): string =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

export function dotsPlot(chart: Dots): Drawing {
  const rows = [...new Set(chart.dots.map(({ row }) => row))];
  const names = [...new Set(chart.dots.map(({ series }) => series))];
  const x = scaleOf(
    chart.x,
    chart.dots.flatMap(({ mean, margin }) => [mean, mean - margin, mean + margin]),
  );
  const marginLeft = 12 + widthOf(rows.map(shorten));
  const marginTop = names.length > 1 ? 34 : 8;

  const marks = names.flatMap((name, index) => {
    const dots = chart.dots.filter(({ series }) => series === name);
    const colour = colourOf(index);
    const symbol = SYMBOLS[index % SYMBOLS.length];
    const dy = STAGGER * (index - (names.length - 1) / 2);
    const dx = 6 + names.slice(0, index).reduce((left, other) => left + widthOf([other]) + 32, 0);
    const key = { frameAnchor: "top-left", dy: -20, fill: colour } as const;
    const legend = [
      dot([name], { ...key, x: null, dx, symbol, r: 4 }),
      text([name], { ...key, dx: dx + 10, lineAnchor: "middle", fontWeight: 600 }),
    ];
    return [
      ruleY(dots, {
        y: "row",
        x1: ({ mean, margin }) => within(x, mean - margin),
        x2: ({ mean, margin }) => within(x, mean + margin),
        dy,
        stroke: colour,
        strokeWidth: 1.5,
      }),
      dot(dots, { y: "row", x: ({ mean }) => within(x, mean), dy, symbol, r: 4, fill: colour }),
      ...(names.length > 1 ? legend : []),
    ];
  });
  const told = rows.map((row) => {
    const dots = chart.dots.filter((dot) => dot.row === row);
    return `${row}: ${dots.map((dot) => `${dot.series} ${formatCell(dot)}`).join(", ")}.`;
  });
  return {
    description: `${chart.x.label}. ${told.join(" ")}`,
    options: {
      height: marginTop + 46 + rows.length * (18 + STAGGER * names.length),
      marginTop,
      marginLeft,
      marginRight: 20,
      marginBottom: 46,
      x: { ...x, labelAnchor: "center" },
      y: { type: "point", domain: rows, label: null, grid: true },
      marks: [axisY({ tickSize: 0, tickPadding: 10, tickFormat: shorten }), ...marks],
    },
  };
}
