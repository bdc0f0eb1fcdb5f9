import { useEffect, useRef, useState } from "react";
import type { Card, Preview, Problem } from "../../../server/editing-api.ts";
import { mayPass } from "../../shared/request.ts";
import { draftPath } from "../courses/addresses.ts";
import { call } from "../session.ts";

const retryAfterMs = 2000;

export interface LivePreview {
  /** The text that it was made from. */
  text?: string;
  title: string;
  language: string;
  cards: { hash: string; card: Card }[];
  /** The index of the first card that the last edit changed, or -1. */
  edited: number;
  problems: Problem[];
  error?: Error;
}

const blank: LivePreview = { title: "", language: "en", cards: [], edited: -1, problems: [] };

async function nextPreview(course: string, path: string, text: string, last: LivePreview): Promise<LivePreview> {
  const known = new Map(last.cards.map(({ hash, card }) => [hash, card]));
  const preview = await call<Preview>("POST", draftPath(course, "/preview"), { path, text, have: [...known.keys()] });
  return {
    ...preview,
    text,
    cards: preview.cards.map(({ hash, card }) => ({ hash, card: card ?? known.get(hash)! })),
    edited: last.text === undefined ? -1 : preview.cards.findIndex(({ card }) => card),
  };
}

/** Follows the text with one request at a time, so that fast typing builds no queue. */
export function usePreview(course: string, path: string, text: string): LivePreview {
  const [preview, setPreview] = useState(blank);
  const asking = useRef(false);
  useEffect(() => {
    if (asking.current || preview.text === text) return;
    asking.current = true;
    const settle = (next: LivePreview): void => {
      asking.current = false;
      setPreview(next);
    };
    nextPreview(course, path, text, preview).then(settle, (error) => {
      if (mayPass(error)) setTimeout(() => settle({ ...preview, error }), retryAfterMs);
      else settle({ ...preview, text, error });
    });
  }, [course, path, text, preview]);
  return preview;
}
