import type { ReactNode } from "react";
import { Icon } from "../shared/icon.tsx";
import { useStrings } from "../shared/strings.ts";
import { isCompleted } from "../shared/topic-status.ts";
import { Title } from "./prose.tsx";
import type { Turn } from "./turn.ts";

export function Recognition({ topic, progress }: NonNullable<Turn["achieved"]>): ReactNode {
  const strings = useStrings();
  const folder = progress.folders.find(({ id }) => id === topic.folder);
  const folderDone =
    folder &&
    !progress.folders.some(({ parent }) => parent === folder.id) &&
    progress.topics.every((other) => other.folder !== folder.id || isCompleted(other));
  return (
    <div className="recognition good">
      <span className="medal">
        <Icon name="tick" />
      </span>
      <p className="lines">
        <strong>
          {strings.lesson.topicDone} <Title of={topic} />
        </strong>{" "}
        <span className="small">
          {folderDone && strings.lesson.folderDone(folder.title)}{" "}
          {strings.topicsDone(progress.completed, progress.total)}.
        </span>
      </p>
    </div>
  );
}
