import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Link, useLocation } from "react-router";
import type { Attention } from "../../../server/insights-api.ts";
import { CopyField } from "../../shared/copy-field.tsx";
import { timelineAddress } from "../marks/addresses.ts";
import { number } from "../strings.ts";
import { Pager, spanOf, within } from "./pager.tsx";

/** The list may be pasted into a spreadsheet, which would run such a name. */
const FORMULA_START = /^[=+\-@]/;

const GROUPS = { stuck: "Stuck", absent: "Absent", "not-started": "Not started" } satisfies Record<
  Attention["why"],
  string
>;
const PAGE = 3;

export function WhoNeedsYou({ code, attention }: { code: string; attention: Attention[] }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const [start, setStart] = useState(0);
  const groups = Object.entries(GROUPS)
    .map(([why, label]) => ({ why, label, learners: attention.filter((learner) => learner.why === why) }))
    .filter(({ learners }) => learners.length > 0);
  const open = groups.find(({ why }) => why === picked) ?? groups.at(picked ? -1 : 0);
  const span = spanOf(start, PAGE, open?.learners.length ?? 0);
  const pick = useCallback((why: string): void => {
    setPicked(why);
    setStart(0);
  }, []);
  // A finding's link names the group to open.
  const card = useRef<HTMLElement>(null);
  const location = useLocation();
  useEffect(() => {
    const who = new URLSearchParams(location.search).get("who");
    if (!who) return;
    pick(who);
    card.current!.focus();
  }, [location, pick]);
  return (
    <section ref={card} className="card compact stack tight attention" aria-label="Who needs you" tabIndex={-1}>
      <h2>Who needs you</h2>
      {open ? (
        <>
          <div className="pills">
            {groups.map(({ why, label, learners }) => (
              <button
                key={label}
                type="button"
                aria-current={label === open.label || undefined}
                onClick={() => pick(why)}
              >
                {label} {number(learners.length)}
              </button>
            ))}
          </div>
          <ul className="plain ruled">
            {within(open.learners, span).map(({ id, name, reason }) => (
              <li key={id}>
                <Link to={timelineAddress(code, id)}>{name}</Link>
                <p className="small">{reason}</p>
              </li>
            ))}
          </ul>
          <Pager of="Names" span={span} onMove={setStart} />
          <CopyField
            key={open.label}
            label={`${open.label}, as a list`}
            value={open.learners.map(({ name }) => name.replace(FORMULA_START, "'$&")).join("; ")}
          />
        </>
      ) : (
        <p className="muted">Nobody is stuck or absent.</p>
      )}
    </section>
  );
}
