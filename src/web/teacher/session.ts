import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { ApiError, SetupStatus, Teacher } from "../../server/api.ts";
import { queryClient } from "../shared/query-client.ts";
import { Refusal, refusedWith, request } from "../shared/request.ts";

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
export async function send(method: "GET" | "POST" | "PUT" | "DELETE", path: string, body?: object): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api/teacher${path}`, {
    method,
    headers: body && { "content-type": isFile ? body.type : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    signal: isFile ? undefined : AbortSignal.timeout(patienceMs),
  });
  if (response.status === 401) setTeacher(null);
  if (response.ok) return response;
  const unexplained: ApiError = { error: "internal", message: `HTTP ${response.status}` };
  throw new Refusal(response.status, { ...unexplained, ...(await response.json().catch(() => ({}))) });
}

export async function call<T>(...request: Parameters<typeof send>): Promise<T> {
  const response = await send(...request);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Data that keeps itself fresh while a class is at work. */
export const useTeacherData = <T>(path: string): UseQueryResult<T> =>
  useQuery({ queryKey: ["teacher", path], queryFn: () => call<T>("GET", path), refetchInterval: refreshMs });

export const refreshTeacherData = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ["teacher"] });

export const useSignIn = <Body extends object>(path: string): UseMutationResult<Teacher, Error, Body> =>
  useMutation({ mutationFn: (body: Body) => request<Teacher>("POST", path, { body }), onSuccess: setTeacher });

/** Has the server no teacher yet? */
export const useSetupNeeded = (): boolean | undefined =>
  useQuery({ queryKey: ["teacher", "setup"], queryFn: () => request<SetupStatus>("GET", "/setup") }).data?.needed;
