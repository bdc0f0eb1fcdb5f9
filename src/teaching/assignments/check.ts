import { TutorError } from "../../error.ts";
import type { Classroom } from "../classroom.ts";
import type { Assigned, Extended } from "./events.ts";
import { type Assignment, scheduleOf, topicsWithin } from "./schedule.ts";
import { momentOf } from "./wall-clock.ts";

const MOST_ASSIGNMENTS = 200;

const invalid = (message: string): TutorError => new TutorError("invalid", message);

export function findAssignment(room: Classroom, id: string): Assignment {
  const assignment = scheduleOf(room).assignments.find((other) => other.id === id);
  if (!assignment) throw new TutorError("not-found", "This class has no such assignment.");
  return assignment;
}

export function checkAssigned(room: Classroom, { assignment, title, topics, folders, opens, due }: Assigned): void {
  const { syllabus } = room;
  const { timeZone, assignments } = scheduleOf(room);
  const others = assignments.filter(({ id }) => id !== assignment);
  if (others.length >= MOST_ASSIGNMENTS) throw invalid(`A class can have at most ${MOST_ASSIGNMENTS} assignments.`);
  // An LMS tells the gradebook's columns apart by their titles.
  if (others.some((other) => other.title === title)) throw invalid(`There is already an assignment called "${title}".`);
  for (const id of folders) {
    if (!syllabus.course.folders.some((folder) => folder.id === id))
      throw invalid(`This course has no folder "${id}".`);
  }
  const holders = new Map(others.flatMap((other) => other.topics.map((topic) => [topic, other.title])));
  for (const id of topics) {
    const plan = syllabus.topics.get(id);
    if (!plan) throw invalid(`This course has no topic "${id}".`);
    if (holders.has(id)) throw invalid(`"${plan.title}" is already in "${holders.get(id)}". A topic is assigned once.`);
  }
  if ([...topics, ...topicsWithin(syllabus, folders)].every((id) => holders.has(id)))
    throw invalid("Choose at least one topic that no other assignment has.");
  if (opens && due && momentOf(due, timeZone, "due").at <= momentOf(opens, timeZone, "opens").at)
    throw invalid("The due date must come after the opening date.");
}

export function checkExtended(room: Classroom, event: Extended): void {
  const { title, due } = findAssignment(room, event.assignment);
  if (!event.due) return;
  if (!due) throw invalid(`"${title}" has no due date to extend.`);
  if (momentOf(event.due, scheduleOf(room).timeZone, "due").at <= due.at)
    throw invalid(`An extension must end after the due date, ${due.local.replace("T", " ")}.`);
}
