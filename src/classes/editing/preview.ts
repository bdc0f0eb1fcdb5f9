import type { Course } from "../../course/course.ts";
import { isIndex } from "../../course/folders.ts";
import type { Renderer } from "../../course/render.ts";
import { sha256 } from "../../store/files.ts";
import { cardsOf } from "./cards.ts";
import { createTeachersRenderer } from "./media.ts";
import { formulaProblem, readSources, type Sources } from "./sources.ts";
import type { Preview, Problem } from "./views.ts";

/** The renderer of the last preview, which has cached all that a keystroke leaves alone. */
let last: { key: string; renderer: Renderer } | undefined;

interface Wanted {
  /** They need hold no topic but the one at `path`. */
  sources: Sources;
  path: string;
  have: string[];
  /** Where the browser gets media that no draft holds yet. */
  mediaAt?: string;
}

export function preview({ sources, path, have, mediaAt }: Wanted): Preview {
  const { course, problems } = readSources(sources, formulaProblem);
  const topic = course.topics.find(({ file }) => file === path);
  const { key, renderer } = rendererFor(course, mediaAt);
  const known = new Set(have);
  const cards = (topic ? cardsOf(topic) : []).map(({ source, render }) => {
    const hash = sha256(key + JSON.stringify(source));
    return { hash, card: known.has(hash) ? undefined : render(renderer) };
  });
  // The other topics are absent, so what rests on them is left to the whole checker.
  const isOwn = ({ file, message }: Problem): boolean => file === path && !message.startsWith("The prerequisite ");
  const own = topic && !isIndex(path) ? problems.filter(isOwn) : [];
  return { title: topic?.title ?? course.title, language: course.language, cards, problems: own };
}

function rendererFor(course: Course, mediaAt?: string): NonNullable<typeof last> {
  const key = JSON.stringify([mediaAt, course.language, course.media, course.topics.map(({ id, file }) => [id, file])]);
  if (last?.key !== key) last = { key, renderer: createTeachersRenderer(course, mediaAt) };
  return last;
}
