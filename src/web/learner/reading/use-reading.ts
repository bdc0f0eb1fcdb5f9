import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { call } from "../calls.ts";
import type { Membership } from "../memberships.ts";

export const useReading = <T>(member: Membership, path: string): UseQueryResult<T> =>
  useQuery({ queryKey: ["reading", member.token, path], queryFn: () => call<T>(member, "GET", path) });
