import type { ReactNode } from "react";
import type { Progress } from "../../server/api.ts";
import { Icon } from "../shared/icon.tsx";
import { Meter } from "../shared/meter.tsx";
import { type Strings, useStrings } from "../shared/strings.ts";
import { isCompleted, isSkipped, statusLooks, type Topic } from "../shared/topic-status.ts";
import { Title } from "./prose.tsx";
import { dotted } from "./steps/card.tsx";

/** A longer course starts with only the learner's own folder open. */
const allOpenUpToTopics = 15;

interface Tree {
  progress: Progress;
  current?: string;
  onChoose?: (topic: string) => void;
}

function topicsWithin(progress: Progress, folder: string): Topic[] {
  return [
    ...progress.topics.filter((topic) => topic.folder === folder),
    ...progress.folders.filter(({ parent }) => parent === folder).flatMap(({ id }) => topicsWithin(progress, id)),
  ];
}

function describe(topic: Topic, { topics, assignments, timeZone }: Progress, strings: Strings): string {
  const words = strings.assignments;
  if (topic.closed) {
    const opens = assignments.find((assignment) => assignment.topics.includes(topic.id))?.opens;
    return opens ? words.opens(words.time(opens.at, timeZone)) : words.closed;
  }
  if (topic.score !== undefined)
    return dotted(strings.status.examined, strings.score(topic.score), strings.map.seeResult);
  if (topic.status === "diagnosed") return dotted(strings.status.diagnosed, strings.map.seeReport);
  if (topic.status === "started") return `${strings.status.started} · ${strings.percent(topic.progress)}`;
  if (topic.status !== "locked") {
    const practisable = topic.status !== "read" && (isCompleted(topic) || isSkipped(topic));
    return dotted(strings.status[topic.status], topic.due && strings.map.due, practisable && strings.map.practise);
  }
  const missing = topics.filter(
    (other) => topic.requires.includes(other.id) && !isCompleted(other) && !isSkipped(other),
  );
  return `${strings.status.locked} · ${strings.map.needs(missing.map(({ title }) => title))}`;
}

function TopicRow({ topic, tree: { progress, current, onChoose } }: { topic: Topic; tree: Tree }): ReactNode {
  const strings = useStrings();
  const { icon, tone = "" } = statusLooks[topic.status];
  const endings: Partial<Record<Topic["goal"], string>> = {
    exam: strings.map.endsInExam,
    diagnosis: strings.map.endsInCases,
  };
  const here = topic.id === current;
  const content = (
    <>
      <Icon name={icon} />
      <span className="lines">
        <Title of={topic} />{" "}
        <span className="small">
          {here && <strong>{strings.map.here} · </strong>}
          {dotted(describe(topic, progress, strings), !isCompleted(topic) && endings[topic.goal])}
        </span>
      </span>
    </>
  );
  if (!onChoose || topic.status === "locked") return <div className="topic muted">{content}</div>;
  return (
    <button className={`topic ${tone}`} type="button" aria-current={here} onClick={() => onChoose(topic.id)}>
      {content}
    </button>
  );
}

export function Topics({ topics, tree }: { topics: Topic[]; tree: Tree }): ReactNode {
  if (topics.length === 0) return null;
  return (
    <ul className="plain topics">
      {topics.map((topic) => (
        <li key={topic.id}>
          <TopicRow topic={topic} tree={tree} />
        </li>
      ))}
    </ul>
  );
}

function Folder({
  folder,
  topics,
  tree,
}: {
  folder: Progress["folders"][number];
  topics: Topic[];
  tree: Tree;
}): ReactNode {
  const strings = useStrings();
  const completed = topics.filter(isCompleted).length;
  const open = tree.progress.topics.length <= allOpenUpToTopics || topics.some(({ id }) => id === tree.current);
  return (
    <details className="folder" open={open}>
      <summary>
        <Icon name="next" />
        <span className="lines">
          <Title of={folder} />
        </span>
        <Meter figure={strings.outOf(completed, topics.length)} share={completed / topics.length} />
      </summary>
      <Branch folder={folder.id} tree={tree} />
    </details>
  );
}

/** A folder's topics and subfolders, or the whole course's, in the author's order. */
export function Branch({ folder, tree }: { folder?: string; tree: Tree }): ReactNode {
  const { progress } = tree;
  const subfolders = progress.folders
    .filter(({ parent }) => parent === folder)
    .map((child) => ({ child, topics: topicsWithin(progress, child.id) }));
  const runs: { child?: Progress["folders"][number]; topics: Topic[] }[] = [];
  for (const topic of progress.topics) {
    const subfolder = subfolders.find(({ topics }) => topics.includes(topic));
    const last = runs.at(-1);
    if (subfolder && !runs.includes(subfolder)) runs.push(subfolder);
    if (topic.folder !== folder) continue;
    if (last && !last.child) last.topics.push(topic);
    else runs.push({ topics: [topic] });
  }
  return runs.map(({ child, topics }) =>
    child ? (
      <Folder key={topics[0]!.id} folder={child} topics={topics} tree={tree} />
    ) : (
      <Topics key={topics[0]!.id} topics={topics} tree={tree} />
    ),
  );
}
