import { plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { curvesPlot } from "./curves.ts";
import { dotsPlot } from "./dots.ts";
import { escapeHtml } from "./escape.ts";
import { FAINT_INK, FONT_SIZE, INK, WIDTH } from "./look.ts";
import { type Chart, SIMULATION, type Source } from "./section.ts";

const PADDING = 16;
const LINE_HEIGHT = 18;
/** A subtitle's lines break between words. */
const LINE = /\S.{0,104}(?=\s|$)/g;

/** A standalone picture, on white so that it can be read on a dark page too. */
export function chartSvg(chart: Chart, { stamp }: Source = SIMULATION): string {
  const { options, description } = chart.type === "curves" ? curvesPlot(chart) : dotsPlot(chart);
  const { document } = parseHTML("<!doctype html><html></html>");
  const drawing = plot({ ...options, document, width: WIDTH - 2 * PADDING });
  // The picture is described as a whole, and a label on a bare group is not valid.
  for (const group of drawing.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  drawing.querySelector("style")!.remove();
  // Plot numbers its clipping paths by a global counter, which would make a chart depend on those before it.
  const marks = drawing.innerHTML.replace(/plot-clip-\d+/g, `clip-${chart.name}`);

  const lines = chart.subtitle.match(LINE) ?? [];
  const top = 42 + LINE_HEIGHT * lines.length;
  const height = top + options.height! + PADDING / 2;
  const subtitle = lines.map(
    (line, index) =>
      `<text x="${PADDING}" y="${50 + LINE_HEIGHT * index}" fill="${FAINT_INK}">${escapeHtml(line)}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${WIDTH}" height="${height}" \
viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="${FONT_SIZE}" color="${INK}" fill="${INK}">
<title>${escapeHtml(chart.title)}</title>
<desc>${escapeHtml(`${chart.subtitle} ${description}`)}</desc>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
<text x="${PADDING}" y="29" font-size="17" font-weight="600">${escapeHtml(chart.title)}</text>
${subtitle.join("\n")}
<text x="${WIDTH - PADDING}" y="${height - 12}" text-anchor="end" font-size="11" fill="${FAINT_INK}">${escapeHtml(stamp)}</text>
<g transform="translate(${PADDING} ${top})" text-anchor="middle">${marks}</g>
</svg>
`;
}
