import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Contents } from "../../../server/reading-api.ts";
import { Icon } from "../../shared/icon.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { useStrings } from "../../shared/strings.ts";
import type { Membership } from "../memberships.ts";
import { Title } from "../prose.tsx";
import { readingAddress } from "./address.ts";
import { useReading } from "./use-reading.ts";

function pathTo(id: string | undefined, folders: Contents["folders"]): string[] {
  const folder = folders.find((other) => other.id === id);
  return folder ? [...pathTo(folder.parent, folders), folder.title] : [];
}

/** Neighbours that share a folder, in the author's order. */
function runsOf(topics: Contents["topics"]): Contents["topics"][] {
  const starts = topics.flatMap(({ folder }, i) => (i === 0 || folder !== topics[i - 1]!.folder ? [i] : []));
  return starts.map((start, i) => topics.slice(start, starts[i + 1]));
}

export function TableOfContents({ member, current }: { member: Membership; current?: string }): ReactNode {
  const { reading, map } = useStrings();
  return (
    <nav className="card stack contents" aria-label={reading.contents}>
      <h2>{reading.contents}</h2>
      <Loaded query={useReading<Contents>(member, "/contents")}>
        {({ folders, topics }) =>
          runsOf(topics).map((run) => (
            <div key={run[0]!.id} className="stack tight">
              {run[0]!.folder && (
                <h3>
                  <Title of={{ title: pathTo(run[0]!.folder, folders).join(" › ") }} />
                </h3>
              )}
              {run.map((topic) => (
                <Link key={topic.id} className="tile" to={readingAddress(member.code, topic.id)}>
                  <span className="lines">
                    <Title of={topic} /> {topic.id === current && <strong className="small">{map.here}</strong>}
                  </span>
                  <Icon name="next" />
                </Link>
              ))}
            </div>
          ))
        }
      </Loaded>
    </nav>
  );
}
