import type { z } from "zod";
import type { School } from "../../school.ts";
import { type Answer, type Call, callPlatform } from "../outbound.ts";
import { originsOf, type Platform } from "../platforms.ts";
import { quietUntil, ServiceFailure } from "./failure.ts";

/** Our line to one platform. `signal` hangs up. */
export interface Line {
  school: School;
  platform: Platform;
  signal?: AbortSignal;
}

/** Notes a Retry-After in the database, for every server's runner to honour. */
export async function callLms({ school, platform, signal }: Line, address: string, call: Call): Promise<Answer> {
  const answer = await callPlatform(originsOf(platform), address, { ...call, signal });
  const until = answer.ok ? undefined : quietUntil(answer, school.now());
  if (until) {
    await school.store.transact((trx) =>
      trx
        .updateTable("lti_platforms")
        .set({ quiet_until: until })
        .where("id", "=", platform.id)
        .where("quiet_until", "<", until)
        .execute(),
    );
  }
  return answer;
}

export function readJson<Value>({ text }: Answer, schema: z.ZodType<Value>, what: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // A page that says "down for maintenance" often comes with status 200.
    throw new ServiceFailure(`The LMS answered with something that is not ${what}.`, true);
  }
}
