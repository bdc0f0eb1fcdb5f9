import type { ReactNode } from "react";
import type { Comparison } from "../../../server/comparison-api.ts";
import { Action } from "../action.tsx";
import { call } from "../session.ts";
import { Select } from "./select.tsx";

type Next = NonNullable<Comparison["next"]>;

const WEEKS = [1, 2, 4, 6, 8, 12, 16];

export function Start({ path, next, again }: { path: string; next: Next; again: boolean }): ReactNode {
  const { policies, current, topics } = next;
  const rival = policies.find(({ policy }) => policy !== current)?.policy;
  const options = policies.map(({ policy, name }): [string, string] => [policy, name]);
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
            <Select label="First half" name="first" initial={current} options={options} />
            <Select label="Second half" name="second" initial={rival} options={options} />
          </div>
          <ul className="plain small">
            {policies.map(({ policy, name, about }) => (
              <li key={policy}>
                <strong>{name}.</strong> {about}
              </li>
            ))}
          </ul>
          <Select
            label="Measure for"
            name="days"
            initial={28}
            options={WEEKS.map((weeks) => [7 * weeks, weeks === 1 ? "1 week" : `${weeks} weeks`])}
          />
          <p className="small">
            You can end it sooner, but not make it longer. Learners are not told their half, so tell them that you are
            comparing two ways of teaching.{again && " This replaces the result of the last comparison."}
          </p>
        </Action>
      </div>
    </section>
  );
}
