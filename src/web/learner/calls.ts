import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import type { ClassInfo, Me } from "../../server/api.ts";
import { classPath, refusedWith, request } from "../shared/request.ts";
import { forget, type Membership, tokenFor } from "./memberships.ts";

/** A request as this learner. If the server no longer knows the token, the device forgets it too. */
export async function call<T>(
  member: Membership,
  method: Parameters<typeof request>[0],
  path: string,
  body?: object,
): Promise<T> {
  try {
    return await request<T>(method, classPath(member.code) + path, { body, token: member.token });
  } catch (error) {
    if (refusedWith(error, 401)) forget(member);
    throw error;
  }
}

type Query<T> = UseQueryOptions<T, Error, T, string[]>;

export const classQuery = (code: string): Query<ClassInfo> =>
  queryOptions({
    queryKey: ["class", code],
    // With a token, the look-up passes even while others at this address are being slowed for wrong codes.
    queryFn: () => request<ClassInfo>("GET", classPath(code), { token: tokenFor(code) }),
    staleTime: Number.POSITIVE_INFINITY,
  });

export const meQuery = (member: Membership): Query<Me> =>
  queryOptions({ queryKey: ["me", member.token], queryFn: () => call<Me>(member, "GET", "/me") });
