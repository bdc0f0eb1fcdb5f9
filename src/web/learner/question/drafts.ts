import { createContext, use, useEffect, useState } from "react";
import type { Answer } from "../turn.ts";
import { partsOf, type Shape } from "./control.ts";

// Half-typed answers are kept for as long as the tab is open, so that they outlast a reload or an example.
// An open answer is more work to lose, so it is kept on the device until it is sent or its writer signs out.

const draftsOf = (owner: string): string => `tutorloop.draft\n${owner}\n`;

/** Tells apart the learners who share a tab. */
export const DraftOwner = createContext("");
/** Names the question or the case on show. */
export const DraftQuestion = createContext("");

type Shelf = "sessionStorage" | "localStorage";

function read(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function withStorage(shelf: Shelf, change: (storage: Storage) => void): void {
  try {
    change(window[shelf]);
  } catch {
    // Where storage is blocked, a draft lasts as long as its card.
  }
}

function drop(shelf: Shelf, prefix: string): void {
  withStorage(shelf, (storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
  });
}

export const dropLastingDrafts = (owner: string): void => drop("localStorage", draftsOf(owner));

/** The teacher may have changed the question since the draft was made. */
function fitted(draft: unknown, control: Shape): Answer {
  const parts = partsOf(control);
  if (parts)
    return parts.map(({ options }, at) => {
      const given: unknown = Array.isArray(draft) ? draft[at] : "";
      return typeof given === "string" && (options?.some(({ id }) => id === given) ?? true) ? given : "";
    });
  const { options } = control;
  if (!options) return typeof draft === "string" ? draft : "";
  return Array.isArray(draft) ? draft.filter((given) => options.some(({ id }) => id === given)) : [];
}

export const isBlank = (answer: Answer): boolean => [answer].flat().every((entry) => entry.trim() === "");

/**
 * `field` tells a question's sub-questions apart. Closing the question drops the drafts of them all.
 * Without a draft, it starts from what the server has `saved`.
 */
export function useDraft(
  control: Shape,
  field: string,
  { closed, saved }: { closed?: boolean; saved?: Answer },
): [Answer, (answer: Answer) => void] {
  const prefix = `${draftsOf(use(DraftOwner))}${use(DraftQuestion)}\n`;
  const shelf = control.input === "open" ? "localStorage" : "sessionStorage";
  const [answer, setAnswer] = useState(() => fitted(read(shelf, prefix + field) ?? saved, control));
  useEffect(() => {
    if (!closed) return;
    drop("sessionStorage", prefix);
    drop("localStorage", prefix);
  }, [closed, prefix]);
  return [
    answer,
    (next) => {
      setAnswer(next);
      withStorage(shelf, (storage) => storage.setItem(prefix + field, JSON.stringify(next)));
    },
  ];
}
