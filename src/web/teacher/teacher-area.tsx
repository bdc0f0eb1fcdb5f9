import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Navigate, NavLink, Route, Routes } from "react-router";
import { Frame } from "../shared/frame.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { Failure } from "../shared/notice.tsx";
import { request } from "../shared/request.ts";
import { ClassPage } from "./class-page.tsx";
import { Classes } from "./classes.tsx";
import { setTeacher, useTeacher } from "./session.ts";
import { SignIn } from "./sign-in.tsx";
import "./teacher.css";

export default function TeacherArea(): ReactNode {
  const session = useTeacher();
  const signOut = useMutation({
    mutationFn: () => request("DELETE", "/teacher/session"),
    onSuccess: () => setTeacher(null),
  });
  const nav = session.data && (
    <nav aria-label="Teacher">
      <NavLink to="/teach" end>
        Classes
      </NavLink>
      <button className="button quiet" type="button" onClick={() => signOut.mutate()}>
        Sign out
      </button>
    </nav>
  );
  return (
    <Frame nav={nav}>
      <Failure error={signOut.error} />
      <Loaded query={session}>
        {(teacher) =>
          teacher ? (
            <Routes>
              <Route index element={<Classes />} />
              <Route path=":code" element={<ClassPage />} />
              <Route path="*" element={<Navigate to="/teach" replace />} />
            </Routes>
          ) : (
            <SignIn />
          )
        }
      </Loaded>
    </Frame>
  );
}
