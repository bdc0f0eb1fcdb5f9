import { type ReactNode, useId } from "react";
import type { Switches } from "../../../server/steering-api.ts";
import { Loaded } from "../../shared/loaded.tsx";
import { Failure } from "../../shared/notice.tsx";
import { PageSwitches } from "./page-switches.tsx";
import { Switch, useFlip, useSwitches } from "./switch.tsx";

const SWITCHES = [
  {
    name: "inOrder",
    label: "Use the author’s order",
    effect: "Topics and pages are suggested as they are written. Checks and credit work as before.",
  },
  {
    name: "frozen",
    label: "Freeze learning",
    effect: "The tutor keeps what it has learned about this class, and adds nothing. It still follows each learner.",
  },
] as const;

const OUT_OF_FORCE = {
  pinned: "The pin has no effect since the course was edited.",
  paused: "Still shown: its topic can no longer do without it.",
};

export function ClassSwitches({ code }: { code: string }): ReactNode {
  const id = useId();
  const flip = useFlip(code);
  return (
    <section className="card compact stack tight">
      <h2>Steer the tutor</h2>
      <Loaded query={useSwitches(code)}>
        {(switches) => (
          <>
            <div className="halves">
              {SWITCHES.map(({ name, label, effect }) => (
                <div key={name}>
                  <Switch
                    label={label}
                    on={switches[name]}
                    disabled={!switches.mayChange}
                    describedBy={id + name}
                    onFlip={(on) => flip.mutate({ switch: name, on })}
                  />
                  <p className="small muted" id={id + name}>
                    {effect}
                  </p>
                </div>
              ))}
            </div>
            <Failure error={flip.error} />
            <SteeredPages code={code} pages={switches.pages} />
            <p className="small muted">
              A pinned page comes first in its topic, and a paused one is left out of lessons.{" "}
              {switches.mayChange ? "Each switch can be turned back." : "Only the class’s teacher can change these."}
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}

function SteeredPages({ code, pages }: { code: string; pages: Switches["pages"] }): ReactNode {
  if (pages.length === 0) return null;
  return (
    <ul className="ruled steered" aria-label="Pinned and paused pages">
      {pages.map(({ task, title, topic, state, inForce }) => (
        <li className="row apart" key={task}>
          <div>
            {title} <span className="muted">· {topic.title}</span>
            {!inForce && <p className="small">{OUT_OF_FORCE[state]}</p>}
          </div>
          <PageSwitches code={code} task={task} title={title} />
        </li>
      ))}
    </ul>
  );
}
