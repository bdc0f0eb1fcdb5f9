import { createContext, use, useEffect, useState } from "react";
import type { Answer } from "../turn.ts";

// Half-typed answers are kept for as long as the tab is open, so that they outlast a reload or an example.

/** Tells apart the learners who share a tab. */
export const DraftOwner = createContext("");
/** Names the question or the case on show. */
export const DraftQuestion = createContext("");

interface Control {
  options?: { id: string }[];
}

function read(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function withStorage(change: (storage: Storage) => void): void {
  try {
    change(sessionStorage);
  } catch {
    // Where storage is blocked, a draft lasts as long as its card.
  }
}

/** The teacher may have changed the question since the draft was made. */
function fitted(draft: unknown, { options }: Control): Answer {
  if (!options) return typeof draft === "string" ? draft : "";
  return Array.isArray(draft) ? draft.filter((given) => options.some(({ id }) => id === given)) : [];
}

export const isBlank = (answer: Answer): boolean => (typeof answer === "string" ? answer.trim() : answer).length === 0;

/**
 * `field` tells a question's sub-questions apart. Closing the question drops the drafts of them all.
 * Without a draft, it starts from what the server has `saved`.
 */
export function useDraft(
  control: Control,
  field: string,
  { closed, saved }: { closed?: boolean; saved?: Answer },
): [Answer, (answer: Answer) => void] {
  const prefix = `tutorloop.draft\n${use(DraftOwner)}\n${use(DraftQuestion)}\n`;
  const [answer, setAnswer] = useState(() => fitted(read(prefix + field) ?? saved, control));
  useEffect(() => {
    if (!closed) return;
    withStorage((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
    });
  }, [closed, prefix]);
  return [
    answer,
    (next) => {
      setAnswer(next);
      withStorage((storage) => storage.setItem(prefix + field, JSON.stringify(next)));
    },
  ];
}
