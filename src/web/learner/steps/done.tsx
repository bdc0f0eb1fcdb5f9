import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { useArrival } from "../../shared/arrival.ts";
import { Icon } from "../../shared/icon.tsx";
import { useStrings } from "../../shared/strings.ts";
import { Continue } from "../actions.tsx";
import type { Send, StepOf } from "../turn.ts";

export function DoneCard({ step: { reason }, send }: { step: StepOf<"done">; send: Send }): ReactNode {
  const { done } = useStrings();
  const stuck = reason === "needs-help";
  return (
    <section className={`card stack ending ${stuck ? "warm" : "good"}`}>
      <span className="medal">
        <Icon name={stuck ? "flag" : "tick"} />
      </span>
      <h2 ref={useArrival()} tabIndex={-1}>
        {done[reason].title}
      </h2>
      <p className="muted">{done[reason].why}</p>
      <div className="row">
        {stuck && <Continue onClick={() => send({})}>{done.keepTrying}</Continue>}
        <Link className="button" to={`/c/${useParams().code}/map`}>
          {done.map}
        </Link>
      </div>
    </section>
  );
}
