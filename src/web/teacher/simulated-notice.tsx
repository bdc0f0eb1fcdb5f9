import type { ReactNode } from "react";
import { Notice } from "../shared/notice.tsx";

export function SimulatedNotice(): ReactNode {
  return (
    <Notice tone="warm">
      These learners are simulated, and nobody can join them. Their troubles were made up to fill these screens, and say
      nothing about the course.
    </Notice>
  );
}
