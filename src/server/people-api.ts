// The shapes of the routes for staff, rosters and audits, each with its route.
export type * from "../classes/people/views.ts";
