export type * from "../classes/marks/views.ts";
