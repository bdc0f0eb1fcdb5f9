import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Arrival } from "../../server/lti-api.ts";
import { reloadMemberships } from "../learner/memberships.ts";
import { DeadEnd } from "../shared/dead-end.tsx";
import { Loading } from "../shared/loaded.tsx";
import { persistently } from "../shared/query-client.ts";
import { request } from "../shared/request.ts";
import { useStrings } from "../shared/strings.ts";
import { currentVisit, isFramed, keepVisit, type Visit } from "./visit.ts";
import "../teacher/trial.css";

export function OpenFromLms(): ReactNode {
  const { lms } = useStrings();
  return (
    <DeadEnd title={lms.title} why={lms.openAgain}>
      {false}
    </DeadEnd>
  );
}

function begin(visit: Visit): void {
  keepVisit(visit);
  reloadMemberships();
}

function Redeem({ ticket }: { ticket: string }): ReactNode {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { mutate, error } = useMutation({
    mutationFn: (ticket: string) => request<Arrival>("POST", "/lti/sessions", { body: { ticket, framed: isFramed } }),
    // Whoever was here before is gone, even if this fails.
    onMutate: () => begin({ memberships: [] }),
    onSuccess(arrival) {
      if (arrival.as === "staff") begin({ memberships: [], staffToken: arrival.token });
      else begin({ memberships: [arrival], isPreview: arrival.as === "visitor" });
      return navigate(arrival.as === "visitor" ? `/c/${arrival.code}` : pathname + search, { replace: true });
    },
    ...persistently,
  });
  useEffect(() => mutate(ticket), [mutate, ticket]);
  return error ? <OpenFromLms /> : <Loading />;
}

/** Swaps a launch's ticket for a session, before any screen is shown. */
export function Entrance({ children }: { children: ReactNode }): ReactNode {
  const { lms } = useStrings();
  const { hash } = useLocation();
  useEffect(() => keepVisit());
  const ticket = new URLSearchParams(hash.slice(1)).get("lti");
  if (ticket) {
    // A ticket that came in a link from elsewhere would sign this browser in as the link's sender.
    return document.referrer.startsWith(`${location.origin}/`) ? <Redeem ticket={ticket} /> : <OpenFromLms />;
  }
  return (
    <>
      {currentVisit()?.isPreview && <aside className="trial">{lms.preview}</aside>}
      {children}
    </>
  );
}
