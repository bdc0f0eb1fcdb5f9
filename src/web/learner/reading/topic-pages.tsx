import { type ReactNode, use, useEffect, useRef } from "react";
import { Link, useSearchParams } from "react-router";
import type { Contents, Reading } from "../../../server/reading-api.ts";
import { entry } from "../../languages/formats.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { useStrings } from "../../shared/strings.ts";
import type { Membership } from "../memberships.ts";
import { CourseLanguage, Credit, Prose, Title } from "../prose.tsx";
import { OptionList } from "../question/worked.tsx";
import { readingAddress } from "./address.ts";
import { useReading } from "./use-reading.ts";

function Section({ section, sought }: { section: Reading["sections"][number]; sought: boolean }): ReactNode {
  const { lesson, question, reading } = useStrings();
  const { prompts } = section;
  const kind = entry(lesson.kinds, section.kind) ?? section.kind;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!sought) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView();
  }, [sought]);
  return (
    <section ref={card} className="card stack" tabIndex={-1}>
      <div className="stack tight">
        {section.title && <p className="eyebrow">{kind}</p>}
        <h2>{section.title ? <Title of={section} /> : kind}</h2>
      </div>
      <Prose html={section.html} />
      {prompts.map(({ html, options }, i) => (
        <div key={i} className="stack tight">
          {prompts.length > 1 && <h3>{question.part(i + 1, prompts.length)}</h3>}
          <Prose html={html} />
          <OptionList options={options} />
        </div>
      ))}
      {prompts.length > 0 && <p className="small">{reading.answerInLesson}</p>}
      <Credit html={section.credit?.html} />
    </section>
  );
}

function Neighbours({ member, topic }: { member: Membership; topic: string }): ReactNode {
  const { reading } = useStrings();
  const topics = useReading<Contents>(member, "/contents").data?.topics ?? [];
  const place = topics.findIndex(({ id }) => id === topic);
  if (place < 0 || topics.length < 2) return null;
  return (
    <nav className="comparison" aria-label={reading.nearby}>
      {(["previous", "next"] as const).map((side) => {
        const other = topics[place + (side === "next" ? 1 : -1)];
        return (
          other && (
            <Link key={side} className="tile" to={readingAddress(member.code, other.id)}>
              <span className="lines">
                <span className="small">{reading[side]}</span> <Title of={other} />
              </span>
            </Link>
          )
        );
      })}
    </nav>
  );
}

export function TopicPages({ member, topic }: { member: Membership; topic: string }): ReactNode {
  const sought = useSearchParams()[0].get("at");
  const lang = use(CourseLanguage);
  return (
    <Loaded query={useReading<Reading>(member, `/topics/${encodeURIComponent(topic)}`)}>
      {({ title, sections }) => (
        <>
          <PageHeading lang={lang}>{title}</PageHeading>
          {sections.map((section) => (
            <Section key={section.id} section={section} sought={section.id === sought} />
          ))}
          <Neighbours member={member} topic={topic} />
        </>
      )}
    </Loaded>
  );
}
