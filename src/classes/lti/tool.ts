import { TutorError } from "../../error.ts";
import type { School } from "../school.ts";

/** This server, as an LMS knows it. */
export interface Tool {
  school: School;
  /** The public origin, with no slash at its end. Read it when it is needed: a port may be chosen late. */
  readonly origin: string;
}

export const LTI_PATHS = { login: "/lti/login", launch: "/lti/launch", jwks: "/lti/jwks" } as const;

export function publicOrigin(address: string): string {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new TutorError(
      "invalid",
      `--public-url must be an address with no path, such as https://tutor.school.example, and "${address}" is not.`,
    );
  }
  return url.origin;
}
