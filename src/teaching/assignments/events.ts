// The teacher's facts about a term. Dates are on the class's clocks, as `2027-03-28T23:59`.

export interface Terms {
  title: string;
  topics: string[];
  /** All that they hold, and come to hold. */
  folders: string[];
  /** By default, at once. */
  opens?: string;
  due?: string;
  lateCounts: boolean;
}

/** Makes an assignment, or replaces its terms. */
export interface Assigned extends Terms {
  type: "assigned";
  assignment: string;
  at: number;
}

export interface Unassigned {
  type: "unassigned";
  assignment: string;
  at: number;
}

/** With no `due`, the extension is withdrawn. */
export type Extended = { type: "extended"; assignment: string; due?: string; at: number } & (
  | { learner: string }
  | { section: string }
);

/** Every date keeps its time of day. */
export interface TimeZoneSet {
  type: "time-zone-set";
  timeZone: string;
  at: number;
}

export type ScheduleEvent = Assigned | Unassigned | Extended | TimeZoneSet;
