import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { SetupStatus, Teacher } from "../../server/api.ts";
import { keepVisit } from "../lti/visit.ts";
import { queryClient } from "../shared/query-client.ts";
import { bodyOf, exchange, type Method, refusedWith, request } from "../shared/request.ts";

const sessionKey = ["teacher-session"];
const refreshMs = 15_000;
const patienceMs = 30_000;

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

/** A request as the teacher, with JSON or a file as its body. An expired session leads back to signing in. */
export const send = (method: Method, path: string, body?: object): Promise<Response> =>
  exchange(method, `/teacher${path}`, { body, patienceMs }).catch((error) => {
    if (refusedWith(error, 401)) setTeacher(null);
    throw error;
  });

export const call = <T>(...asked: Parameters<typeof send>): Promise<T> => send(...asked).then(bodyOf<T>);

/** Data that keeps itself fresh while a class is at work. */
export const useTeacherData = <T>(path: string): UseQueryResult<T> =>
  useQuery({ queryKey: ["teacher", path], queryFn: () => call<T>("GET", path), refetchInterval: refreshMs });

export const refreshTeacherData = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ["teacher"] });

export const useSignIn = <Body extends object>(path: string): UseMutationResult<Teacher, Error, Body> =>
  useMutation({
    mutationFn: (body: Body) => request<Teacher>("POST", path, { body }),
    onSuccess(teacher) {
      // A password takes over from whoever an LMS had signed in here.
      keepVisit(null);
      setTeacher(teacher);
    },
  });

/** Has the server no teacher yet? */
export const useSetupNeeded = (): boolean | undefined =>
  useQuery({ queryKey: ["teacher", "setup"], queryFn: () => request<SetupStatus>("GET", "/setup") }).data?.needed;
