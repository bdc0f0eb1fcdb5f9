import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { forget, useMemberships } from "../learner/memberships.ts";
import "./trial.css";

interface TrialNote {
  of: "draft" | "published";
  /** The address that the teacher came from. */
  back: string;
}

const keyFor = (code: string): string => `tutorloop.trial.${code}`;

export const rememberTrial = (code: string, note: TrialNote): void =>
  localStorage.setItem(keyFor(code), JSON.stringify(note));

export function recallTrial(code: string): TrialNote | null {
  try {
    return JSON.parse(localStorage.getItem(keyFor(code)) ?? "null");
  } catch {
    // Learners whose storage is blocked pass through here too.
    return null;
  }
}

/** Stands above the learners' screens while a teacher is trying them. */
export function TrialBanner(): ReactNode {
  const code = useParams().code!;
  const member = useMemberships().find((each) => each.code === code);
  const trial = recallTrial(code);
  if (!trial) return null;
  const leave = (): void => {
    localStorage.removeItem(keyFor(code));
    if (member) forget(member);
  };
  return (
    <aside className="trial row apart" aria-label="Viewing as a learner" lang="en">
      <p>
        <strong>You are viewing the {trial.of === "draft" ? "draft" : "published course"} as a learner.</strong> Nothing
        that you do here is kept.
      </p>
      <Link to={trial.back} replace onClick={leave}>
        Back to the editor
      </Link>
    </aside>
  );
}
