import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { MoodleExport as Exported } from "../../../server/editing-api.ts";
import { Failure } from "../../shared/notice.tsx";
import { Dialog } from "../dialog.tsx";
import { useWorkspace } from "../editor/workspace.ts";
import { call } from "../session.ts";
import { draftPath } from "./addresses.ts";

const IDS_SHOWN = 3;

function save(name: string, xml: string): void {
  const href = URL.createObjectURL(new Blob([xml], { type: "application/xml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function MoodleExport({ course }: { course: string }): ReactNode {
  const workspace = useWorkspace(course);
  const { data, error, isPending, mutate, reset } = useMutation({
    mutationFn: () => workspace.flush().then(() => call<Exported>("GET", draftPath(course, "/moodle"))),
  });
  return (
    <>
      <button className="button" type="button" disabled={isPending} onClick={() => mutate()}>
        Export to Moodle
      </button>
      <Failure error={error} />
      {data && (
        <Dialog
          title="Export to Moodle"
          action="Download Moodle XML"
          status={{ isPending, error }}
          onClose={reset}
          onSubmit={() => {
            save(`${course}.xml`, data.xml);
            reset();
          }}
        >
          <p>
            Questions and descriptions: {data.count}. In Moodle, choose Question bank, Import, and Moodle XML format.
          </p>
          {data.warnings.length > 0 && (
            <ul aria-label="What changes in Moodle">
              {data.warnings.map(({ message, ids }) => (
                <li key={message}>
                  {message}{" "}
                  <span className="small">
                    ({ids.slice(0, IDS_SHOWN).join(", ")}
                    {ids.length > IDS_SHOWN && ` and ${ids.length - IDS_SHOWN} more`})
                  </span>
                </li>
              ))}
            </ul>
          )}
        </Dialog>
      )}
    </>
  );
}
