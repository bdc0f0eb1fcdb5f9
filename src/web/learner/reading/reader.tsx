import type { ReactNode } from "react";
import { Link, useMatch } from "react-router";
import type { Step } from "../../../server/api.ts";
import { Notice } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { useStrings } from "../../shared/strings.ts";
import type { Membership } from "../memberships.ts";
import { examPlaceOf, topicOf } from "../turn.ts";
import { readingAddress } from "./address.ts";
import { TableOfContents } from "./contents.tsx";
import { Search } from "./search.tsx";
import { TopicPages } from "./topic-pages.tsx";
import "./reading.css";

/** The whole course, to read in any order. It sends no response, so the lesson stays where it is. */
export default function Reader({ member, step }: { member: Membership; step: Step }): ReactNode {
  const { reading } = useStrings();
  const topic = useMatch("/c/:code/read/:topic")?.params.topic;
  const inExam = Boolean(examPlaceOf(step));
  return (
    <div className="stack">
      <div className="way-back row apart">
        <Link className="button primary" to={`/c/${member.code}`}>
          {reading.back}
        </Link>
        {topic && (
          <Link className="button" to={readingAddress(member.code)}>
            {reading.contents}
          </Link>
        )}
      </div>
      {topic && !inExam ? (
        <TopicPages key={topic} member={member} topic={topic} />
      ) : (
        <>
          <PageHeading>{reading.title}</PageHeading>
          {inExam ? (
            <Notice tone="calm">{reading.examFirst}</Notice>
          ) : (
            <>
              <p className="muted">{reading.lead}</p>
              <Search member={member}>
                <TableOfContents member={member} current={topicOf(step)?.id} />
              </Search>
            </>
          )}
        </>
      )}
    </div>
  );
}
