import type { Membership } from "../learner/memberships.ts";

/** A stay that began in an LMS. It belongs to this tab or frame, and hides whoever else the browser knows. */
export interface Visit {
  memberships: Membership[];
  staffToken?: string;
  isPreview?: boolean;
}

const storageKey = "tutorloop.visit";

export const isFramed = window.parent !== window;

function recall(): Visit | null {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
  } catch {
    return history.state?.visit ?? null;
  }
}

let visit = recall();

// "Back" may wake a page that still holds the last person's session.
addEventListener("pageshow", ({ persisted }) => persisted && visit && location.reload());

export const currentVisit = (): Visit | null => visit;

/** A frame that is allowed no storage still has its history, which outlasts a reload. Each new entry needs this again. */
export function keepVisit(next = visit): void {
  visit = next;
  try {
    if (visit) sessionStorage.setItem(storageKey, JSON.stringify(visit));
    else sessionStorage.removeItem(storageKey);
  } catch {
    history.replaceState({ ...history.state, visit }, "");
  }
}
