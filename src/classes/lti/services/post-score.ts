import { TutorError } from "../../../error.ts";
import type { Queued } from "./collect.ts";
import type { ServiceFailure } from "./failure.ts";
import type { Line } from "./line.ts";
import { askService } from "./requests.ts";
import { SCOPES } from "./tokens.ts";

export const COLUMN_GONE = "The LMS no longer has this column.";
/** Without it, Canvas takes every score for a new attempt. */
const CANVAS = "https://canvas.instructure.com/lti/submission";
const NOT_GRADABLE = "The LMS would not take this grade. Check that this is a learner in its course";
const MEANINGS = {
  400: `${NOT_GRADABLE}.`,
  404: COLUMN_GONE,
  422: `${NOT_GRADABLE}, and that the assignment is published and has attempts left.`,
};

export interface Posting {
  subject: string;
  score: Queued;
  /** The last that the LMS took. */
  sent?: Queued;
  timestamp: number;
}

function scoresAddress(column: string): string {
  const url = URL.parse(column);
  if (!url) throw new TutorError("invalid", "The LMS gave this column an address that is not a web address.");
  url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
  return url.href;
}

/** Moodle says so with a 409, and Canvas with a 400. */
export const isOutdated = ({ answer }: ServiceFailure): boolean =>
  answer?.status === 409 || (answer?.status === 400 && /before last updated/i.test(answer.text));

/** Assignment and Grade Services 2.0, section 3.4. A score without `scoreGiven` clears the grade. */
function messageOf({ subject, score, sent, timestamp }: Posting): object {
  const stamped = { userId: subject, timestamp: new Date(timestamp).toISOString() };
  if (score.share === undefined) {
    const cleared = { activityProgress: "Initialized", gradingProgress: "NotReady" };
    return { ...stamped, ...cleared, [CANVAS]: { new_submission: false } };
  }
  const submittedAt = score.submittedAt === undefined ? undefined : new Date(score.submittedAt).toISOString();
  return {
    ...stamped,
    scoreGiven: Math.round(score.share * 1e6) / 1e4,
    scoreMaximum: 100,
    activityProgress: score.complete ? "Completed" : "InProgress",
    // An LMS shows no grade for anything less.
    gradingProgress: "FullyGraded",
    submission: submittedAt && { submittedAt },
    [CANVAS]: {
      // A regrade is not another attempt.
      new_submission:
        submittedAt !== undefined && (score.submittedAt !== sent?.submittedAt || score.column !== sent?.column),
      submitted_at: submittedAt,
    },
  };
}

export async function postScore(line: Line, posting: Posting): Promise<void> {
  await askService(line, scoresAddress(posting.score.column), {
    scope: SCOPES.score,
    mediaType: "application/vnd.ims.lis.v1.score+json",
    body: messageOf(posting),
    meanings: MEANINGS,
  });
}
