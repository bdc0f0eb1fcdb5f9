import { getOrCreate } from "../../teaching/collections.ts";
import { type Evidence, trailOf } from "../evidence.ts";
import { distrustedOf } from "../questions/wrong-key.ts";
import type { Study } from "../study.ts";
import { type Episode, episodesOf } from "./episodes.ts";
import { judgePage, type Reading } from "./pages.ts";
import { knewBy, onsetsOf, suspectFor } from "./prerequisites.ts";
import { type Trace, trace } from "./trace.ts";
import type { Learned } from "./views.ts";

export type Teaching = Pick<Learned, "topics" | "prerequisites">;

function wasRewritten({ room, earlier }: Evidence, task: string, version: string): boolean {
  const then = earlier?.get(version);
  return then !== undefined && then.tasks.get(task)?.text !== room.syllabus.tasks.get(task)?.text;
}

/** Which pages teach, and which topics need others. */
export function* studyTeaching(evidence: Evidence): Study<Teaching> {
  const { room, members } = evidence;
  const { syllabus } = room;
  const distrusted = distrustedOf(evidence);
  const episodes: Episode[] = [];
  for (const id of members.keys()) {
    episodes.push(...episodesOf(syllabus, id, trailOf(evidence, id), distrusted));
    yield;
  }
  const traces = yield* trace(episodes);
  const onsets = onsetsOf(traces);
  yield;
  const byTopic = new Map<string, Trace[]>();
  for (const one of traces) getOrCreate(byTopic, one.topic, () => []).push(one);

  const teaching: Teaching = { topics: [], prerequisites: [] };
  for (const plan of syllabus.plans.filter(({ goal, tasks }) => goal === "mastery" && tasks.length > 0)) {
    yield;
    const own = byTopic.get(plan.id) ?? [];
    const suspect = suspectFor(syllabus, plan, own, onsets);
    if (suspect?.isClear) teaching.prerequisites.push(suspect);
    const readings = new Map<string, Reading[]>();
    for (const { learner, trials } of own) {
      const context = members.get(learner)?.learner.context ?? [];
      for (let index = 0; index < trials.length; index++) {
        const trial = trials[index]!;
        const { task, repeat, answers } = trial.showing;
        if (repeat || answers.length === 0 || (index > 0 && trials[index - 1]!.showing.answers.length === 0)) continue;
        if (wasRewritten(evidence, task, answers[0]!.version)) continue;
        // A page is not to blame for those who came to it unready.
        if (suspect && !knewBy(onsets, suspect.needs.id, learner, trial)) continue;
        getOrCreate(readings, task, () => []).push({ trial, context });
      }
    }
    const pages = plan.tasks.map((task) =>
      judgePage(task, readings.get(task.id) ?? [], syllabus.course.intake, syllabus.tasks.size),
    );
    teaching.topics.push({ id: plan.id, title: plan.title, pages });
  }
  return teaching;
}
