import { useSyncExternalStore } from "react";
import { currentVisit, keepVisit } from "../lti/visit.ts";
import { dropLastingDrafts } from "./question/drafts.ts";

/** A class that was joined on this device. */
export interface Membership {
  code: string;
  className: string;
  name: string;
  token: string;
  /** The path of the private link, once one has been made. */
  link?: string;
}

const storageKey = "tutorloop.classes";
const listeners = new Set<() => void>();

function read(): Membership[] {
  try {
    return currentVisit()?.memberships ?? JSON.parse(localStorage.getItem(storageKey) ?? "[]");
  } catch {
    return [];
  }
}

let memberships = read();

function show(next: Membership[]): void {
  memberships = next;
  for (const listener of listeners) listener();
}

function write(next: Membership[]): void {
  for (const { token } of memberships) if (!next.some((member) => member.token === token)) dropLastingDrafts(token);
  const visit = currentVisit();
  try {
    if (visit) keepVisit({ ...visit, memberships: next });
    else localStorage.setItem(storageKey, JSON.stringify(next));
  } catch {
    // Where storage is blocked, a membership lasts as long as the tab.
  }
  show(next);
}

export const reloadMemberships = (): void => show(read());

// Signing out in one tab signs out the others.
addEventListener("storage", reloadMemberships);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useMemberships = (): Membership[] => useSyncExternalStore(subscribe, () => memberships);

export const tokenFor = (code: string): string | undefined => memberships.find((member) => member.code === code)?.token;

export function remember(membership: Membership): void {
  // A class that is joined without the LMS belongs to the device again. A teacher's trial stays in their visit.
  const visit = currentVisit();
  if (visit && !visit.staffToken) {
    keepVisit(null);
    memberships = read();
  }
  write([membership, ...memberships.filter(({ code }) => code !== membership.code)]);
}

export function forget({ token }: Membership): void {
  write(memberships.filter((other) => other.token !== token));
}
