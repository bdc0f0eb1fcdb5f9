/** What a heat map's cell can be. Each has a sign, and a colour of its own name in heat-map.css. */
export const LOOKS = {
  completed: { label: "Completed", sign: "✓" },
  skipped: { label: "Skipped as known", sign: "»" },
  begun: { label: "Under way", sign: "•" },
  stuck: { label: "Stuck", sign: "!" },
  untouched: { label: "Not begun", sign: "" },
};

export type Look = keyof typeof LOOKS;

const BY_CHARACTER: Record<string, Look> = { c: "completed", s: "skipped", "!": "stuck", ".": "untouched" };

export const lookOf = (cell: string): Look => BY_CHARACTER[cell] ?? "begun";

export const inWords = (cell: string): string =>
  lookOf(cell) === "begun" ? `Under way, ${Number(cell) * 10}%` : LOOKS[lookOf(cell)].label;
