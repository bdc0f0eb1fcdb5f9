import type { ReactNode } from "react";

const ring = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const paths = {
  tick: "M5 12.5l4.5 4.5L19 7.5",
  done: `${ring}M8 12.3l2.8 2.8L16 9.5`,
  cross: `${ring}M9 9l6 6M15 9l-6 6`,
  info: `${ring}M12 11v5M12 7.8v.1`,
  ring,
  started: `${ring}M12 7v5l3 2`,
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  absent: `${ring}M5.7 18.3L18.3 5.7`,
  for: "M12 6v12M6 12h12",
  against: "M6 12h12",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  skip: `${ring}M8 9l3 3-3 3M13 9l3 3-3 3`,
  next: "M9 6l6 6-6 6",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" strokeWidth="2">
      <path d={paths[name]} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
