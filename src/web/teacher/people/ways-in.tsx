import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Roster } from "../../../server/people-api.ts";
import { Failure } from "../../shared/notice.tsx";
import { saveFile } from "../../shared/save-file.ts";
import { call, refreshTeacherData, send } from "../session.ts";

export function WaysIn({ path, roster }: { path: string; roster: Roster }): ReactNode {
  const awaited = roster.learners.filter((place) => place.awaited).length;
  const joining = useMutation({
    mutationFn: (open: boolean) => call("PUT", `${path}/joining`, { open }),
    onSettled: refreshTeacherData,
  });
  const invitations = useMutation({
    mutationFn: async () => saveFile("invitations.csv", await (await send("POST", `${path}/invitations`)).blob()),
  });
  return (
    <section className="card compact stack">
      <h2>Ways in</h2>
      <label className="choice">
        <input
          key={String(joining.isError)}
          type="checkbox"
          defaultChecked={roster.openJoining}
          onChange={({ target }) => joining.mutate(target.checked)}
        />
        Anyone with the class code can join
      </label>
      <p className="small">
        {awaited === 0
          ? "Each learner on a roster gets a personal invitation, which works even when this is off."
          : `${awaited} on the roster ${awaited === 1 ? "has" : "have"} not come in yet. Download their personal links for a mail merge, or copy one from “Manage”.`}
      </p>
      {awaited > 0 && (
        <div className="row">
          <button className="button" type="button" onClick={() => invitations.mutate()}>
            Download invitations
          </button>
        </div>
      )}
      <Failure error={joining.error ?? invitations.error} />
    </section>
  );
}
