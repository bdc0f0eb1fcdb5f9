import { type Report, type Section, SIMULATION } from "./section.ts";
import { escapeMarkdown, tableMarkdown } from "./table.ts";

/** The prose and the main tables. */
export function reportMarkdown({ title, command, parts, source = SIMULATION }: Report): string {
  const blocks = parts.flatMap(({ sections }) => sections.flatMap(sectionMarkdown));
  return `${[`# ${escapeMarkdown(title)}`, `${source.notice} To repeat it: \`${command}\``, ...blocks].join("\n\n")}\n`;
}

function sectionMarkdown({ title, blocks }: Section): string[] {
  const shown = blocks.flatMap((block) => {
    if (typeof block === "string") return [escapeMarkdown(block)];
    return block.type === "table" && !block.folded ? [`${escapeMarkdown(block.title)}:`, tableMarkdown(block)] : [];
  });
  return shown.length > 0 ? [`## ${escapeMarkdown(title)}`, ...shown] : [];
}
