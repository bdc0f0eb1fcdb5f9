import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Step } from "../../../server/api.ts";
import { type Strings, useStrings } from "../../shared/strings.ts";
import { Quiet } from "../actions.tsx";
import { meQuery } from "../calls.ts";
import type { Membership } from "../memberships.ts";
import { type Detour, detourOf, type Send } from "../turn.ts";

interface Offer {
  detour: Detour;
  title: string;
  about: string;
  action: string;
  /** It is worth showing in the lesson, and not only on the map. */
  pressing: boolean;
}

function offersAt(step: Step, due: number, { placement, review }: Strings): Offer[] {
  const invitations = step.type === "intake" ? undefined : step.invitations;
  const offers: Offer[] = [];
  if (invitations?.placement) {
    const { answered, most, suggested } = invitations.placement;
    const words =
      answered > 0
        ? { title: placement.paused, about: placement.soFar(answered), action: placement.resume }
        : { title: placement.invite, about: placement.about(most), action: placement.start };
    offers.push({ detour: "placement", ...words, pressing: suggested || answered > 0 });
  }
  if (invitations?.review) {
    const title = due > 0 ? review.invite(due) : review.offer;
    const pressing = due > 0 || (step.type === "done" && step.reason === "complete");
    offers.push({ detour: "review", title, about: review.about, action: review.start, pressing });
  }
  return offers;
}

function Invitation({ offer, send, children }: { offer: Offer; send: Send; children?: ReactNode }): ReactNode {
  return (
    <section className="invitation" aria-label={offer.title}>
      <p className="lines">
        <strong>{offer.title}</strong> <span className="small">{offer.about}</span>
      </p>
      <div className="row">
        <button className="button" type="button" onClick={() => send({ [offer.detour]: true })}>
          {offer.action}
        </button>
        {children}
      </div>
    </section>
  );
}

export function MapInvitations({ step, due, send }: { step: Step; due: number; send: Send }): ReactNode {
  return offersAt(step, due, useStrings()).map((offer) => <Invitation key={offer.detour} offer={offer} send={send} />);
}

interface Props {
  member: Membership;
  step: Step;
  send: Send;
}

function PressingInvitations({ member, step, send }: Props): ReactNode {
  const strings = useStrings();
  const [declined, setDeclined] = useState<Detour[]>([]);
  // A step may be days old, so what is due is asked afresh: on arrival, on coming back to the tab, and after a detour.
  const { data: me, isFetchedAfterMount } = useQuery(meQuery(member));
  const decline = (detour: Detour): void => {
    setDeclined([...declined, detour]);
    document.querySelector<HTMLElement>(".card h2")?.focus();
  };
  // An exam's announcement has its own button, for a review of what the exam builds on.
  if (step.type === "page" && step.examStart) return null;
  return offersAt(step, me && isFetchedAfterMount ? me.progress.reviewDue : 0, strings)
    .filter(({ pressing, detour }) => pressing && !declined.includes(detour))
    .map((offer) => (
      <Invitation key={offer.detour} offer={offer} send={send}>
        {step.type !== "done" && <Quiet onClick={() => decline(offer.detour)}>{strings.notNow}</Quiet>}
      </Invitation>
    ));
}

export function LessonInvitations(props: Props): ReactNode {
  return (
    <div className="stack tight invitations" aria-live="polite">
      {!detourOf(props.step) && <PressingInvitations {...props} />}
    </div>
  );
}
