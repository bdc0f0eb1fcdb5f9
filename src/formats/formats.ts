import type { Format } from "./bank.ts";

/** The surest signs come first: XML, then GIFT, then Aiken, then spreadsheets. */
export const formats: Format[] = [];
