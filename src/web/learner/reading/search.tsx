import { type ReactNode, use, useEffect, useState } from "react";
import { Link, useNavigationType, useSearchParams } from "react-router";
import type { SearchResults } from "../../../server/reading-api.ts";
import { Field } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { useStrings } from "../../shared/strings.ts";
import type { Membership } from "../memberships.ts";
import { CourseLanguage } from "../prose.tsx";
import { dotted } from "../steps/card.tsx";
import { readingAddress } from "./address.ts";
import { useReading } from "./use-reading.ts";

const pauseMs = 250;
const mostCharacters = 200;

function Hits({ member, words }: { member: Membership; words: string }): ReactNode {
  const { reading } = useStrings();
  const lang = use(CourseLanguage);
  const results = useReading<SearchResults>(member, `/search?${new URLSearchParams({ q: words })}`);
  return (
    <>
      <p className="small" role="status">
        {results.data && reading.found(results.data.hits.length)}
      </p>
      <Loaded query={results}>
        {({ hits }) => (
          <ul className="plain stack tight" lang={lang}>
            {hits.map(({ topic, section, title, snippet }) => (
              <li key={section}>
                <Link className="tile" to={readingAddress(member.code, topic.id, section)}>
                  <span className="lines">
                    <strong>{dotted(topic.title, title !== topic.title && title)}</strong>{" "}
                    <span className="small">
                      {snippet.map(({ text, match }, i) => (match ? <mark key={i}>{text}</mark> : text))}
                    </span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

/** Shows `children` until something is typed. The words are kept in the address, so that Back returns to the hits. */
export function Search({ member, children }: { member: Membership; children: ReactNode }): ReactNode {
  const { reading } = useStrings();
  const [address, setAddress] = useSearchParams();
  const words = (address.get("q") ?? "").slice(0, mostCharacters);
  const [typed, setTyped] = useState(words);
  // The address lags behind the typing, so only a link or Back may overwrite the field.
  const arrived = useNavigationType() !== "REPLACE";
  useEffect(() => {
    if (arrived) setTyped(words);
  }, [arrived, words]);
  useEffect(() => {
    if (typed === words) return;
    const timer = setTimeout(() => setAddress(typed ? { q: typed } : {}, { replace: true }), pauseMs);
    return () => clearTimeout(timer);
  }, [typed, words, setAddress]);
  return (
    <>
      <search>
        <Field
          label={reading.search}
          type="search"
          maxLength={mostCharacters}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </search>
      {words.trim() ? <Hits member={member} words={words} /> : children}
    </>
  );
}
