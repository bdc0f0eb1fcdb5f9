import { en } from "../languages/en.ts";
import { formatsFor } from "../languages/formats.ts";

// Teachers' screens are in English, whatever the course's language. These are the words that they share with learners'.

const { count, figures } = formatsFor("en");

const { misconception, strengthMeans } = en.diagnosis;

export { count };
export const strings = { ...figures, status: en.status, assignments: en.assignments, misconception, strengthMeans };

export const when = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
