import type { ReactNode } from "react";
import { CopyField } from "../shared/copy-field.tsx";

export function Invitation({ code }: { code: string }): ReactNode {
  return (
    <div className="invitation">
      <CopyField label="Join code" value={code} />
      <CopyField label="Join link" value={`${location.origin}/c/${code}`} />
    </div>
  );
}
