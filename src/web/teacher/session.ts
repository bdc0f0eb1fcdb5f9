import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { SetupStatus, Teacher } from "../../server/api.ts";
import { queryClient } from "../shared/query-client.ts";
import { refusedWith, request } from "../shared/request.ts";

const sessionKey = ["teacher-session"];
const refreshMs = 15_000;

export function setTeacher(teacher: Teacher | null): void {
  queryClient.setQueryData(sessionKey, teacher);
  queryClient.removeQueries({ queryKey: ["teacher"] });
}

/** `null` when nobody is signed in. */
export const useTeacher = (): UseQueryResult<Teacher | null> =>
  useQuery({
    queryKey: sessionKey,
    queryFn: () =>
      request<Teacher>("GET", "/teacher/session").catch((error) =>
        refusedWith(error, 401) ? null : Promise.reject(error),
      ),
    staleTime: Number.POSITIVE_INFINITY,
  });

/** Data that keeps itself fresh while a class is at work. An expired session leads back to signing in. */
export const useTeacherData = <T>(path: string): UseQueryResult<T> =>
  useQuery({
    queryKey: ["teacher", path],
    queryFn: () =>
      request<T>("GET", `/teacher${path}`).catch((error) => {
        if (refusedWith(error, 401)) setTeacher(null);
        throw error;
      }),
    refetchInterval: refreshMs,
  });

export const useSignIn = <Body extends object>(path: string): UseMutationResult<Teacher, Error, Body> =>
  useMutation({ mutationFn: (body: Body) => request<Teacher>("POST", path, { body }), onSuccess: setTeacher });

/** Has the server no teacher yet? */
export const useSetupNeeded = (): boolean | undefined =>
  useQuery({ queryKey: ["teacher", "setup"], queryFn: () => request<SetupStatus>("GET", "/setup") }).data?.needed;
