import type { ReactNode } from "react";
import type { Comparison } from "../../../server/comparison-api.ts";
import { Select } from "../../shared/form.tsx";
import { Action } from "../action.tsx";
import { call } from "../session.ts";
import { count } from "../strings.ts";

type Next = NonNullable<Comparison["next"]>;

const WEEKS = [1, 2, 4, 6, 8, 12, 16];

export function Start({ path, next, again }: { path: string; next: Next; again: boolean }): ReactNode {
  const { policies, current, topics } = next;
  const rival = policies.find(({ policy }) => policy !== current)?.policy;
  const options = policies.map(({ policy, name }) => (
    <option key={policy} value={policy}>
      {name}
    </option>
  ));
  return (
    <section className="card compact stack tight">
      <h2>{again ? "Compare again" : "Try two ways of teaching on your own class"}</h2>
      <p>
        The class is split in two at random, and each half is taught its own way. Both get the same few review questions
        some time after each topic, and the same exams. That tests {topics.tested} of this course’s {topics.of} topics.
        The review questions do not count towards grades.
      </p>
      <div className="row">
        <Action<Record<"first" | "second" | "days", string>>
          label="Split the class"
          look={again ? "" : "primary"}
          title="Split the class in two"
          run={({ first, second, days }) => call("POST", path, { policies: [first, second], days: Number(days) })}
        >
          <div className="fields">
            <Select label="First half" name="first" defaultValue={current}>
              {options}
            </Select>
            <Select label="Second half" name="second" defaultValue={rival}>
              {options}
            </Select>
          </div>
          <ul className="plain small">
            {policies.map(({ policy, name, about }) => (
              <li key={policy}>
                <strong>{name}.</strong> {about}
              </li>
            ))}
          </ul>
          <Select label="Measure for" name="days" defaultValue={28}>
            {WEEKS.map((weeks) => (
              <option key={weeks} value={7 * weeks}>
                {count(weeks, "week", "weeks")}
              </option>
            ))}
          </Select>
          <p className="small">
            You can end it sooner, but not make it longer. Learners are not told their half, so tell them that you are
            comparing two ways of teaching.{again && " This replaces the result of the last comparison."}
          </p>
        </Action>
      </div>
    </section>
  );
}
