import { z } from "zod";
import { time } from "../../teaching/shapes.ts";
import { nameSchema as name } from "../names.ts";

// CLASS is /api/teacher/classes/{code}.

export const roleSchema = z.enum(["administrator", "teacher", "assistant"]);
export const passwordSchema = z.string().min(10, "Use at least 10 characters").max(1000);
const id = z.string().max(100);
const text = z.string().nullable();

// GET    /api/teacher/people (administrator) → People
// POST   /api/teacher/people (administrator): InviteRequest → 201 PasswordLink
// POST   /api/teacher/people/{person}/link (administrator, no body) → 201 PasswordLink, for a forgotten password
// DELETE /api/teacher/people/{person} (administrator) → 204. Their classes and courses go to the administrators.
const personSchema = z.object({
  id,
  name: z.string(),
  role: roleSchema,
  invited: z.boolean().describe("They have not chosen a password yet."),
  lmsOnly: z.boolean().optional().describe("They sign in through an LMS, and have no password."),
});
export const peopleSchema = z.object({ people: z.array(personSchema) });
export const inviteRequestSchema = z.object({
  name: name.describe("They sign in with it."),
  role: roleSchema.exclude(["assistant"]).default("teacher"),
});
export const passwordLinkSchema = z.object({
  id,
  name: z.string(),
  path: z.string().describe("`/setup#invitation=TOKEN`. It works once, and is shown only now."),
  expiresAt: time,
});

// POST /api/invitation (public): { token } → { name }, to greet them
// POST /api/invitation/password (public): AcceptRequest → 201 Teacher, signed in
export const invitationRequestSchema = z.object({ token: z.string().max(200) });
export const acceptRequestSchema = invitationRequestSchema.extend({ password: passwordSchema });

// PUT /api/teacher/password (any staff): PasswordChange → 204. Signs out the other devices. A wrong `current` gets 403.
export const passwordChangeSchema = z.object({ current: z.string().max(1000), password: passwordSchema });

// PUT CLASS/teacher (administrator): Handover → 204
export const handoverSchema = z.object({ person: id.nullable().describe("Null gives it to the administrators.") });

// GET    CLASS/assistants (teacher) → ClassStaff
// POST   CLASS/assistants (teacher): AssistantRequest → 201 AddedAssistant
// PUT    CLASS/assistants/{person} (teacher): { sections } → 204
// DELETE CLASS/assistants/{person} (teacher) → 204
const sections = z.array(name).min(1, "Name a section").max(200).nullable().describe("Null is the whole class.");
export const classStaffSchema = z.object({
  teacher: personSchema.pick({ id: true, name: true }).nullable(),
  assistants: z.array(
    personSchema.omit({ role: true }).extend({
      sections: z.array(z.string()).nullable(),
      teaches: z.literal(true).optional().describe("An LMS made them a teacher of the class, beside its owner."),
    }),
  ),
});
export const assistantSectionsSchema = z.object({ sections });
export const assistantRequestSchema = z.object({
  name,
  sections,
  existing: z
    .boolean()
    .default(false)
    .describe("Add the person who already signs in with this name. Else that is a 409."),
});
export const addedAssistantSchema = passwordLinkSchema.partial({ path: true, expiresAt: true });

// GET CLASS/roster (assistant) → Roster
const placeSchema = z.object({
  id,
  name: z.string(),
  section: text,
  email: text,
  studentId: text,
  lmsId: text,
  login: text,
  awaited: z.boolean().describe("On the roster, but has not come in yet."),
});
export const rosterSchema = z.object({
  role: roleSchema.describe("Yours, in this class."),
  openJoining: z.boolean(),
  sections: z.array(z.string()),
  learners: z.array(
    placeSchema.extend({ left: z.literal(true).optional().describe("No longer on the LMS's roster.") }),
  ),
});

// POST CLASS/roster/preview (teacher): the file's bytes → RosterPlan. Changes nothing.
// POST CLASS/roster (teacher): the same bytes → RosterPlan, applied. Rows with a problem are left out.
export const rosterPlanSchema = z.object({
  columns: z.array(z.object({ heading: z.string(), field: z.string() })).describe("How the headings were read."),
  rows: z.array(
    placeSchema.omit({ id: true, awaited: true }).extend({
      line: z.number(),
      action: z.enum(["add", "update", "keep"]),
      learner: id.optional().describe("Whom it was matched to."),
      changes: z.array(z.object({ field: z.string(), from: text, to: z.string() })),
    }),
  ),
  problems: z.array(z.object({ line: z.number(), message: z.string() })),
  absent: z.array(placeSchema.pick({ id: true, name: true })).describe("In the class but not in the file. They stay."),
});

// POST CLASS/invitations (teacher, no body) → 201 text/csv: a new link for each awaited learner. Earlier ones still work.
// PUT  CLASS/joining (teacher): { open } → 204
export const joiningSchema = z.object({ open: z.boolean() });

// POST CLASS/learners/{learner}/link (teacher, no body) → 201 PrivateLink. Revokes their links, and signs them out.
// PUT  CLASS/learners/{learner}/section (teacher): { section } → 204
// POST CLASS/learners/{learner}/merge (teacher): { duplicate } → 204. {learner} survives.
export const sectionRequestSchema = z.object({ section: name.nullable() });
export const mergeRequestSchema = z.object({ duplicate: id.describe("The learner who is merged into this one.") });

// GET CLASS/audit (teacher), GET /api/teacher/audit (administrator) → Audit, newest first
export const auditSchema = z.object({
  entries: z.array(z.object({ at: time, actor: z.string(), action: z.string(), learner: text, detail: z.string() })),
});

export type Person = z.infer<typeof personSchema>;
export type People = z.infer<typeof peopleSchema>;
export type InviteRequest = z.input<typeof inviteRequestSchema>;
export type PasswordLink = z.infer<typeof passwordLinkSchema>;
export type AcceptRequest = z.infer<typeof acceptRequestSchema>;
export type PasswordChange = z.infer<typeof passwordChangeSchema>;
export type ClassStaff = z.infer<typeof classStaffSchema>;
export type AssistantRequest = z.input<typeof assistantRequestSchema>;
export type AddedAssistant = z.infer<typeof addedAssistantSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Roster = z.infer<typeof rosterSchema>;
export type RosterPlan = z.infer<typeof rosterPlanSchema>;
export type Audit = z.infer<typeof auditSchema>;
export type AuditEntry = Audit["entries"][number];
