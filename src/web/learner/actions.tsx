import type { ComponentProps, ReactNode } from "react";
import { useStrings } from "../shared/strings.ts";
import type { Send, StepOf } from "./turn.ts";

/** The one button on show that Enter presses. Without `onClick`, it submits its form. */
export function Continue({ children, onClick }: ComponentProps<"button">): ReactNode {
  const strings = useStrings();
  return (
    <button className="button primary" type={onClick ? "button" : "submit"} aria-keyshortcuts="Enter" onClick={onClick}>
      {children ?? strings.lesson.continue}
      <span aria-hidden="true">
        <kbd>{strings.lesson.enterKey}</kbd>
      </span>
    </button>
  );
}

export function Quiet(props: ComponentProps<"button">): ReactNode {
  return <button className="button quiet" type="button" {...props} />;
}

export function Requests({
  step: { can, topic },
  send,
}: {
  step: StepOf<"offer" | "page" | "question">;
  send: Send;
}): ReactNode {
  const strings = useStrings();
  return (["example", "test"] as const)
    .filter((name) => can.includes(name))
    .map((name) => (
      <Quiet key={name} onClick={() => send({ [name]: true })}>
        {name === "test" && topic.goal === "exam" ? strings.lesson.examNow : strings.lesson[name]}
      </Quiet>
    ));
}
