import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useParams } from "react-router";
import { OpenFromLms } from "../lti/entrance.tsx";
import { currentVisit } from "../lti/visit.ts";
import { DeadEnd } from "../shared/dead-end.tsx";
import { Loading } from "../shared/loaded.tsx";
import { Refusal, refusedWith } from "../shared/request.ts";
import { useStrings } from "../shared/strings.ts";
import { classQuery } from "./calls.ts";
import { Classroom } from "./classroom.tsx";
import { Join, Return } from "./join.tsx";
import { useMemberships } from "./memberships.ts";
import { CourseLanguage } from "./prose.tsx";

/** Lets a visitor into a class: by private link, as the learner whom this device knows, or by joining. */
export function ClassGate(): ReactNode {
  const strings = useStrings();
  const { data: info, error } = useQuery(classQuery(useParams().code!));
  const key = new URLSearchParams(useLocation().hash.slice(1)).get("key");
  const member = useMemberships().find(({ code }) => code === info?.code);

  if (refusedWith(error, 404) && currentVisit()?.isPreview) return <OpenFromLms />;
  if (refusedWith(error, 404)) return <DeadEnd title={strings.trouble.notFound} why={strings.home.unknown} />;
  if (error instanceof Refusal) return <DeadEnd title={strings.trouble.failed} why={strings.refusal(error.fault)} />;
  if (!info) return <Loading />;
  if (key) return <Return key={key} info={info} secret={key} />;
  if (!member && info.inLms && !info.openJoining) return <OpenFromLms />;
  return (
    <CourseLanguage value={info.course.language}>
      {member ? <Classroom key={member.token} info={info} member={member} /> : <Join info={info} />}
    </CourseLanguage>
  );
}
