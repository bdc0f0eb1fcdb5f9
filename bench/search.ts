import { loadCourse } from "../src/index.ts";
import { search } from "../src/teaching/reading/search.ts";
import { algebraCourse } from "./algebra.ts";
import { type Figure, medianMs } from "./figure.ts";

export async function measure(): Promise<Figure[]> {
  const course = await loadCourse(await algebraCourse());
  const find = (): unknown => search(course, "solve the equation");
  return [
    {
      what: "The algebra course's first search, which builds the index",
      value: await medianMs(1, find),
      unit: "ms",
      atMost: 1000,
    },
    { what: "A later search", value: await medianMs(21, find), unit: "ms", atMost: 20 },
  ];
}
