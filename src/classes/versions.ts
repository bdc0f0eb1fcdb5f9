import type { Course } from "../course/course.ts";
import { createRenderer, type Renderer } from "../course/render.ts";
import type { Db } from "../store/tables.ts";
import { versionJson } from "../store/versions.ts";
import { compileSyllabus, type Syllabus } from "../teaching/syllabus.ts";

export interface Version {
  syllabus: Syllabus;
  renderer: Renderer;
}

const MAX_IN_MEMORY = 50;

/** Published versions, ready to teach from. They never change, so all classes share them. */
export class Versions {
  /** The most recently used come last. */
  readonly #loaded = new Map<string, Version>();
  readonly #rendererFor: (course: Course) => Renderer;

  constructor(rendererFor: (course: Course) => Renderer = createRenderer) {
    this.#rendererFor = rendererFor;
  }

  async get(db: Db, id: string): Promise<Version> {
    const version = this.#loaded.get(id) ?? (await load(db, id, this.#rendererFor));
    this.#loaded.delete(id);
    this.#loaded.set(id, version);
    if (this.#loaded.size > MAX_IN_MEMORY) this.#loaded.delete(this.#loaded.keys().next().value!);
    return version;
  }
}

async function load(db: Db, id: string, rendererFor: (course: Course) => Renderer): Promise<Version> {
  const course: Course = JSON.parse(await versionJson(db, id));
  return { syllabus: compileSyllabus(course, id), renderer: rendererFor(course) };
}
