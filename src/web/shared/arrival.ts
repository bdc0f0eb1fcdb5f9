import { type RefObject, useEffect, useRef } from "react";
import { useStrings } from "./strings.ts";

export function usePageTitle(title: string): void {
  const { product } = useStrings();
  useEffect(() => {
    document.title = `${title} · ${product}`;
  }, [title, product]);
}

/** For the heading of a new screen or card: takes the focus, so that it is read out and Tab goes on from it. */
export function useArrival<T extends HTMLElement>(enabled = true): RefObject<T | null> {
  const ref = useRef<T>(null);
  useEffect(() => {
    if (!enabled) return;
    ref.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [enabled]);
  return ref;
}
