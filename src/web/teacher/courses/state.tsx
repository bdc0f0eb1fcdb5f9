import type { ReactNode } from "react";

export function CourseState({ published, changed }: { published: boolean; changed: boolean }): ReactNode {
  if (!published) return <span className="badge warm">Draft, never published</span>;
  return changed ? (
    <span className="badge warm">Unpublished changes</span>
  ) : (
    <span className="badge good">Published</span>
  );
}
