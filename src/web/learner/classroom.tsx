import { Activity, lazy, type ReactNode, Suspense } from "react";
import { Navigate, NavLink, Route, Routes, useMatch } from "react-router";
import type { ClassInfo } from "../../server/api.ts";
import { useLinkedTopic } from "../lti/use-linked-topic.ts";
import { Frame } from "../shared/frame.tsx";
import { Loaded, Loading } from "../shared/loaded.tsx";
import { useStrings } from "../shared/strings.ts";
import { Account } from "./account.tsx";
import { CourseMap } from "./course-map.tsx";
import { LessonScreen } from "./lesson-screen.tsx";
import type { Membership } from "./memberships.ts";
import { DraftOwner } from "./question/drafts.ts";
import { readingAddress } from "./reading/address.ts";
import { sourcesOf } from "./sources.tsx";
import { useLesson } from "./use-lesson.ts";

const Reader = lazy(() => import("./reading/reader.tsx"));

export function Classroom({ info, member }: { info: ClassInfo; member: Membership }): ReactNode {
  const { nav } = useStrings();
  const home = `/c/${info.code}`;
  const atLesson = useMatch("/c/:code");
  const { query, controls } = useLesson(member);
  useLinkedTopic(query.data?.step, controls);
  return (
    <Frame
      name={info.name}
      nav={
        <nav aria-label={nav.label}>
          <NavLink to={home} end>
            {nav.lesson}
          </NavLink>
          <NavLink to={`${home}/map`}>{nav.map}</NavLink>
          <NavLink to={readingAddress(info.code)}>{nav.read}</NavLink>
          <NavLink to={`${home}/me`}>{nav.account}</NavLink>
        </nav>
      }
    >
      <Loaded query={query}>
        {(turn) => (
          <div className={atLesson && sourcesOf(turn.closed ?? turn.step).length > 0 ? "column roomy" : "column"}>
            {/* Hidden rather than removed, so that a look at the map keeps a half-typed answer. */}
            <Activity mode={atLesson ? "visible" : "hidden"}>
              <DraftOwner value={member.token}>
                <LessonScreen info={info} member={member} turn={turn} controls={controls} />
              </DraftOwner>
            </Activity>
            <Routes>
              <Route index element={null} />
              <Route
                path="map"
                element={<CourseMap info={info} member={member} step={turn.step} controls={controls} />}
              />
              <Route
                path="read/:topic?"
                element={
                  <Suspense fallback={<Loading />}>
                    <Reader member={member} step={turn.step} />
                  </Suspense>
                }
              />
              <Route path="me" element={<Account member={member} />} />
              <Route path="*" element={<Navigate to={home} replace />} />
            </Routes>
          </div>
        )}
      </Loaded>
    </Frame>
  );
}
