import { chartSvg } from "./chart.ts";
import { escapeHtml } from "./escape.ts";
import { type Report, type Section, SIMULATION, type Source, type Table } from "./section.ts";
import { formatCell, isNumeric } from "./table.ts";

const STYLE = `
body { margin: 0; color: #1c2430; background: #fff; font: 16px/1.55 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 2rem 1.25rem 5rem; }
h1 { margin: 0 0 1rem; font-size: 2rem; line-height: 1.2; }
h2 { margin: 3.5rem 0 0; padding-bottom: .4rem; border-bottom: 2px solid #1c2430; }
h3 { margin: 2.25rem 0 .5rem; font-size: 1.2rem; }
p, nav { max-width: 46rem; }
a { color: #0b5cad; }
code { overflow-wrap: anywhere; }
.notice { padding: .75rem 1rem; border-left: 4px solid #b45309; background: #fff7e8; }
nav ul { margin: 0; padding-left: 1.25rem; }
figure, .table { margin: 1.5rem 0; overflow-x: auto; }
figure svg { display: block; max-width: 100%; min-width: 34rem; height: auto; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
caption { padding-bottom: .4rem; font-weight: 600; text-align: left; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #dfe3e8; text-align: left; }
thead th { border-bottom-color: #1c2430; vertical-align: bottom; }
tbody th { min-width: 4.5rem; font-weight: 400; }
tbody tr:nth-child(even) { background: #f6f8fa; }
.number { text-align: right; }
td.number { white-space: nowrap; }
summary { padding: .3rem 0; color: #0b5cad; cursor: pointer; }`;

/** One file that needs no other, and runs no script. */
export function reportHtml({ title, command, parts, source = SIMULATION }: Report): string {
  const link = (id: string, text: string): string => `<a href="#${id}">${escapeHtml(text)}</a>`;
  const contents = parts.map(({ name, title, sections }) => {
    const items = sections.map((section, index) => `<li>${link(`${name}-${index + 1}`, section.title)}</li>`);
    return `<li>${link(name, title)}<ul>${items.join("")}</ul></li>`;
  });
  const body = parts.flatMap(({ name, title, sections }) => [
    `<h2 id="${name}">${escapeHtml(title)}</h2>`,
    ...sections.flatMap((section, index) => [
      `<h3 id="${name}-${index + 1}">${escapeHtml(section.title)}</h3>`,
      ...section.blocks.map((block) => blockHtml(block, source)),
    ]),
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body><main>
<h1>${escapeHtml(title)}</h1>
<p class="notice">${escapeHtml(source.notice)}</p>
<p>To repeat it: <code>${escapeHtml(command)}</code></p>
<nav aria-label="Contents"><ul>${contents.join("")}</ul></nav>
${body.join("\n")}
</main></body>
</html>
`;
}

function blockHtml(block: Section["blocks"][number], source: Source): string {
  if (typeof block === "string") return `<p>${escapeHtml(block)}</p>`;
  if (block.type !== "table") return `<figure tabindex="0">${chartSvg(block, source)}</figure>`;
  const table = `<div class="table" tabindex="0">${tableHtml(block)}</div>`;
  return block.folded ? `<details><summary>${escapeHtml(block.title)}</summary>${table}</details>` : table;
}

function tableHtml(table: Table): string {
  const align = table.columns.map((_, column) => (isNumeric(table, column) ? ' class="number"' : ""));
  const head = table.columns.map((name, column) => `<th scope="col"${align[column]}>${escapeHtml(name)}</th>`);
  const rows = table.rows.map((row) => {
    const cells = row.map((cell, column) => {
      const text = escapeHtml(formatCell(cell, table.digits));
      return column === 0 ? `<th scope="row"${align[0]}>${text}</th>` : `<td${align[column]}>${text}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
  const caption = table.folded ? "" : `<caption>${escapeHtml(table.title)}</caption>`;
  return `<table>${caption}<thead><tr>${head.join("")}</tr></thead><tbody>${rows.join("\n")}</tbody></table>`;
}
