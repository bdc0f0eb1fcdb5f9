import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "./notice.tsx";
import { useStrings } from "./strings.ts";

export function Loading(): ReactNode {
  const strings = useStrings();
  return (
    <p className="loading muted" role="status">
      {strings.loading}
    </p>
  );
}

/** Shows a query's data once there is some, and until then why there is none. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} /> : <Loading />;
}
