import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { ClassInfo, Step } from "../../server/api.ts";
import { Field } from "../shared/form.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { Meter } from "../shared/meter.tsx";
import { Failure } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { matches } from "../shared/search.ts";
import { useStrings } from "../shared/strings.ts";
import { isSkipped } from "../shared/topic-status.ts";
import { meQuery } from "./calls.ts";
import { MapInvitations } from "./detour/invitations.tsx";
import { DueList } from "./due-list.tsx";
import type { Membership } from "./memberships.ts";
import { Credit } from "./prose.tsx";
import { readingAddress } from "./reading/address.ts";
import { Branch, Topics } from "./topic-tree.tsx";
import { examPlaceOf, topicOf } from "./turn.ts";
import type { Controls } from "./use-lesson.ts";

const searchFromTopics = 16;

interface Props {
  info: ClassInfo;
  member: Membership;
  step: Step;
  controls: Controls;
}

export function CourseMap({ info, member, step, controls }: Props): ReactNode {
  const strings = useStrings();
  const { map } = strings;
  const navigate = useNavigate();
  const me = useQuery(meQuery(member));
  const [search, setSearch] = useState("");
  const current = topicOf(step)?.id;
  const toLesson = (): void => void navigate(`/c/${info.code}`);
  const choose = (topic: string): void => (topic === current ? toLesson() : void controls.send({ topic }, toLesson));
  const heldBy = step.type === "intake" ? map.intakeFirst : examPlaceOf(step) && map.examFirst;
  const onChoose = heldBy ? undefined : choose;
  return (
    <div className="stack">
      <PageHeading>{strings.nav.map}</PageHeading>
      <p className="muted">{heldBy ?? map.lead}</p>
      <p>
        <Link to={readingAddress(info.code)}>{strings.reading.invite}</Link>
      </p>
      <Failure error={controls.error} />
      <Loaded query={me}>
        {({ progress }) => {
          const tree = { progress, current, onChoose };
          const skipped = progress.topics.filter(isSkipped).length;
          const found = search.trim() ? progress.topics.filter(({ title }) => matches(title, search)) : undefined;
          return (
            <>
              <Meter
                label={strings.topicsDone(progress.completed, progress.total)}
                figure={strings.percent(step.progress.course)}
                share={step.progress.course}
              />
              {skipped > 0 && <p className="small">{map.skipped(skipped)}</p>}
              <DueList progress={progress} />
              <MapInvitations step={step} due={progress.reviewDue} send={(asked) => controls.send(asked, toLesson)} />
              {progress.topics.length >= searchFromTopics && (
                <Field
                  label={map.search}
                  type="search"
                  value={search}
                  onChange={(event) => setSearch(event.target.value)}
                />
              )}
              <p className="small" role="status">
                {found && map.found(found.length)}
              </p>
              <div className="stack tight">
                {found ? <Topics topics={found} tree={tree} /> : <Branch tree={tree} />}
              </div>
            </>
          );
        }}
      </Loaded>
      <Credit html={info.course.creditHtml} />
    </div>
  );
}
