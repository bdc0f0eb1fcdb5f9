export type { Arrival, Ticket } from "../classes/lti/visit.ts";
