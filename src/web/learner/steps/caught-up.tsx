import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Notice } from "../../shared/notice.tsx";
import { serverNow } from "../../shared/server-clock.ts";
import { useStrings } from "../../shared/strings.ts";
import { meQuery } from "../calls.ts";
import { DueList } from "../due-list.tsx";
import { useEvery } from "../exam/use-every.ts";
import type { Membership } from "../memberships.ts";

const soonMs = 2000;
const teacherMayAssignMs = 60_000;

interface Props {
  member: Membership;
  opensAt: number | undefined;
  refresh: () => void;
}

/** Says when more opens, and goes on by itself once it has. */
export function CaughtUp({ member, opensAt, refresh }: Props): ReactNode {
  const { assignments: words } = useStrings();
  const progress = useQuery(meQuery(member)).data?.progress;
  useEvery(soonMs, () => opensAt !== undefined && serverNow() >= opensAt && refresh());
  useEvery(teacherMayAssignMs, refresh);
  if (!progress) return null;
  return (
    <>
      <Notice tone="calm">
        {opensAt === undefined ? words.noMoreYet : words.moreOpens(words.time(opensAt, progress.timeZone))}
      </Notice>
      <DueList progress={progress} />
    </>
  );
}
