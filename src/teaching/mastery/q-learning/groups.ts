import type { Task } from "../../../course/course.ts";
import type { Situation } from "../../classroom.ts";
import { type Classroom, setting } from "../../classroom.ts";
import { getOrCreate } from "../../collections.ts";
import type { Learner } from "../../learner.ts";
import type { Plan } from "../../syllabus.ts";
import { countLearners, growTree, type Profile, type Tree } from "./tree.ts";

// RLATES's clusters. A group is the learners who meet some conditions, and has a table of its own.

export interface Groups {
  profiles: Map<string, Profile>;
  tree?: Tree;
}

/** An attribute and its value. An attribute is an intake question, or one of the two below: no id holds a "/". */
export type Condition = [attribute: string, value: string];
export const FIRST_KIND = "first/kind";
export const FIRST_FORMAT = "first/format";

/** The same conditions name the same group, in whatever order a tree asks them. */
export const groupKey = (conditions: Condition[]): string =>
  JSON.stringify(conditions.toSorted(([one], [other]) => (one < other ? -1 : 1)));
export const conditionsOf = (group: string): Condition[] => JSON.parse(group);
const WHOLE_CLASS = [groupKey([])];

/** One learner's topics are not independent evidence, so only this many count. */
const MOST_TOPICS_RECORDED = 10;
/** A tree, which may come from a warm start, stands until the class has this many learners to overrule it. */
const LEARNERS_TO_OVERRULE = 30;

/** From the learner's own group out to the whole class. */
export function groupsOf({ room, learner }: Situation, plan: Plan): string[] {
  const by = setting(room, plan, "groups");
  if (by === undefined) return WHOLE_CLASS;
  const attributes = attributesOf(room, learner);
  const path =
    by === "learned"
      ? pathThrough(room.model.groups.tree, attributes)
      : [...attributes].filter(([attribute]) => by.includes(attribute));
  return [...path.map((_, index) => groupKey(path.slice(0, path.length - index))), ...WHOLE_CLASS];
}

function pathThrough(tree: Tree | undefined, attributes: Map<string, string>): Condition[] {
  const branch = tree?.branches.find(({ value }) => value === attributes.get(tree.attribute));
  return tree && branch ? [[tree.attribute, branch.value], ...pathThrough(branch.tree, attributes)] : [];
}

function attributesOf({ syllabus }: Classroom, { context, episode }: Learner): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const { id, choices } of syllabus.course.intake) {
    const answer = choices.find((choice) => context?.includes(`${id}=${choice}`));
    if (answer !== undefined) attributes.set(id, answer);
  }
  const first = episode?.firstTaughtBy;
  return first ? attributes.set(FIRST_KIND, first.kind).set(FIRST_FORMAT, first.format) : attributes;
}

/** What first teaches a learner is one of their attributes, so only the tasks after it are tallied. */
export function recordTrial({ room, learner }: Situation, { kind, format }: Task, taught: boolean): void {
  const episode = learner.episode!;
  const first = !episode.firstTaughtBy;
  if (first ? !taught : episode.topicsRecorded >= MOST_TOPICS_RECORDED) return;
  episode.firstTaughtBy ??= { kind, format };
  if (room.steering.frozen) return;
  const { groups } = room.model;
  const attributes = attributesOf(room, learner);
  const create = (): Profile => ({ attributes, learners: 0, tallies: new Map() });
  const profile = getOrCreate(groups.profiles, groupKey([...attributes]), create);
  if (first) {
    profile.learners++;
    return;
  }
  const tally = getOrCreate(profile.tallies, `${kind} (${format})`, () => ({ shown: 0, taught: 0 }));
  tally.shown++;
  tally.taught += Number(taught);
  episode.topicsRecorded += Number(taught);
}

export function regroup(groups: Groups): void {
  const profiles = [...groups.profiles.values()];
  if (!groups.tree || countLearners(profiles) >= LEARNERS_TO_OVERRULE) groups.tree = growTree(profiles);
}
