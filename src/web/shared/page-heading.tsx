import type { ReactNode } from "react";
import { useArrival, usePageTitle } from "./arrival.ts";

export function PageHeading({ children }: { children: string }): ReactNode {
  usePageTitle(children);
  return (
    <h1 ref={useArrival()} tabIndex={-1}>
      {children}
    </h1>
  );
}
