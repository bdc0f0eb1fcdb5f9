import type { ReactNode } from "react";
import { useArrival, usePageTitle } from "./arrival.ts";

export function PageHeading({ lang, children }: { lang?: string; children: string }): ReactNode {
  usePageTitle(children);
  return (
    <h1 lang={lang} ref={useArrival()} tabIndex={-1}>
      {children}
    </h1>
  );
}
