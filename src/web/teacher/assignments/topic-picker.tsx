import { type ReactNode, useState } from "react";
import type { AssignmentView } from "../../../server/assignments-api.ts";
import type { Outline } from "../../../server/linking-api.ts";

interface Props {
  detail: Outline;
  assignments: AssignmentView[];
  editing: AssignmentView | undefined;
}

/** Gives its form `chosen`: the topics, and the folders that were ticked whole, as JSON. */
export function TopicPicker({ detail: { folders, topics }, assignments, editing }: Props): ReactNode {
  const [chosen, setChosen] = useState({ topics: editing?.topics ?? [], folders: editing?.folders ?? [] });
  const holderOf = (topic: string): string | undefined =>
    assignments.find(({ id, topics }) => id !== editing?.id && topics.includes(topic))?.title;
  const childrenOf = (folder?: string): typeof folders => folders.filter(({ parent }) => parent === folder);
  const topicsIn = (folder?: string): typeof topics => topics.filter((topic) => topic.folder === folder);
  const freeWithin = (folder: string): string[] => [
    ...topicsIn(folder).flatMap(({ id }) => (holderOf(id) ? [] : id)),
    ...childrenOf(folder).flatMap(({ id }) => freeWithin(id)),
  ];

  function set(on: boolean, ids: string[], folder?: string): void {
    const next = on ? [...new Set([...chosen.topics, ...ids])] : chosen.topics.filter((id) => !ids.includes(id));
    const whole = [...new Set([...chosen.folders, ...(folder ? [folder] : [])])];
    setChosen({ topics: next, folders: whole.filter((id) => freeWithin(id).every((topic) => next.includes(topic))) });
  }

  const branch = (folder?: string): ReactNode => (
    <ul className="plain">
      {topicsIn(folder).map(({ id, title }) => (
        <li key={id}>
          <label>
            <input
              type="checkbox"
              checked={chosen.topics.includes(id)}
              disabled={holderOf(id) !== undefined}
              onChange={(event) => set(event.target.checked, [id])}
            />
            {title} {holderOf(id) && <span className="small">in “{holderOf(id)}”</span>}
          </label>
        </li>
      ))}
      {childrenOf(folder).map(({ id, title }) => {
        const free = freeWithin(id);
        return (
          <li key={`folder ${id}`}>
            <label>
              <input
                type="checkbox"
                checked={free.length > 0 && free.every((topic) => chosen.topics.includes(topic))}
                disabled={free.length === 0}
                onChange={(event) => set(event.target.checked, free, id)}
              />
              <strong>{title}</strong>
            </label>
            {free.length > 0 && branch(id)}
          </li>
        );
      })}
    </ul>
  );
  return (
    <fieldset>
      <legend>Topics ({chosen.topics.length} chosen)</legend>
      <input type="hidden" name="chosen" value={JSON.stringify(chosen)} />
      <div className="topic-picker">{branch()}</div>
    </fieldset>
  );
}
