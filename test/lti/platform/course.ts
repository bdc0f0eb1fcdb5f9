import { randomUUID } from "node:crypto";
import { z } from "zod";
import { ROLES } from "./spec.ts";

export interface Person {
  id: string;
  name?: string;
  email?: string;
  roles: string[];
  status: "Active" | "Inactive";
}

export interface Link {
  id: string;
  title?: string;
  url?: string;
  custom?: Record<string, string>;
}

export const zonedTime = z.iso.datetime({ offset: true });

export const columnFields = z.object({
  label: z.string().trim().min(1),
  scoreMaximum: z.number().positive(),
  resourceId: z.string().optional(),
  resourceLinkId: z.string().optional(),
  tag: z.string().optional(),
  startDateTime: zonedTime.nullish(),
  endDateTime: zonedTime.nullish(),
});

export const scoreFields = z
  .strictObject({
    userId: z.string().min(1),
    scoreGiven: z.number().min(0).nullish(),
    scoreMaximum: z.number().positive().optional(),
    comment: z.string().nullish(),
    timestamp: zonedTime.regex(/\.\d+/, "A timestamp needs sub-second precision."),
    activityProgress: z.enum(["Initialized", "Started", "InProgress", "Submitted", "Completed"]),
    gradingProgress: z.enum(["FullyGraded", "Pending", "PendingManual", "Failed", "NotReady"]),
    submission: z.strictObject({ startedAt: zonedTime.optional(), submittedAt: zonedTime.optional() }).optional(),
    "https://canvas.instructure.com/lti/submission": z.looseObject({ submitted_at: zonedTime.optional() }).optional(),
  })
  .refine((score) => score.scoreGiven == null || score.scoreMaximum, "scoreGiven needs scoreMaximum.");
export type Score = z.infer<typeof scoreFields>;

export type Column = z.infer<typeof columnFields> & {
  /** Its address, which has a query, as Moodle's do. */
  id: string;
  /** Every score that was accepted, oldest first. */
  scores: Score[];
};

/** A course of the LMS: what LTI calls a context. */
export class Course {
  readonly id: string = randomUUID();
  readonly people: Person[] = [];
  readonly links: Link[] = [];
  readonly columns: Column[] = [];
  readonly columnsUrl: string;
  readonly rosterUrl: string;

  constructor(
    private readonly origin: string,
    readonly title: string,
  ) {
    this.columnsUrl = `${origin}/courses/${this.id}/lineitems?type_id=7`;
    this.rosterUrl = `${origin}/courses/${this.id}/memberships`;
  }

  /** Give the `id` of someone in another course to enrol the same person here. */
  enrol(role: keyof typeof ROLES, details: Partial<Person> = {}): Person {
    const number = this.people.length + 1;
    const named = { name: `${role[0]!.toUpperCase()}${role.slice(1)} ${number}`, email: `${number}@example.org` };
    const person: Person = { id: randomUUID(), ...named, roles: ROLES[role], status: "Active", ...details };
    this.people.push(person);
    return person;
  }

  addLink(details: Omit<Link, "id"> = {}): Link {
    const link = { ...details, id: randomUUID() };
    this.links.push(link);
    return link;
  }

  addColumn(fields: z.infer<typeof columnFields>): Column {
    const id = `${this.origin}/courses/${this.id}/lineitems/${randomUUID()}/lineitem?type_id=7`;
    const column = { ...fields, id, scores: [] };
    this.columns.push(column);
    return column;
  }

  columnsOf(link: Link): Column[] {
    return this.columns.filter((column) => column.resourceLinkId === link.id);
  }
}

export function latestScore(column: Column, person: Pick<Person, "id">): Score | undefined {
  return column.scores.filter((score) => score.userId === person.id).at(-1);
}

/** What the gradebook shows: the latest score, scaled to the column, once it is fully graded. */
export function gradeOf(column: Column, person: Pick<Person, "id">): number | undefined {
  const score = latestScore(column, person);
  if (score?.scoreGiven == null || score.gradingProgress !== "FullyGraded") return undefined;
  return (score.scoreGiven * column.scoreMaximum) / score.scoreMaximum!;
}
