import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { RosterPlan } from "../../../server/people-api.ts";
import { Field } from "../../shared/form.tsx";
import { Failure, Notice } from "../../shared/notice.tsx";
import { Dialog } from "../dialog.tsx";
import { call, refreshTeacherData } from "../session.ts";
import { PersonLabel } from "./person.tsx";
import { factsOf } from "./place-actions.tsx";

const tally = ({ rows }: RosterPlan, action: string): number => rows.filter((row) => row.action === action).length;

const summary = (plan: RosterPlan): string =>
  `${tally(plan, "add")} new, ${tally(plan, "update")} changed, ${tally(plan, "keep")} unchanged`;

function Plan({ plan }: { plan: RosterPlan }): ReactNode {
  const { columns, rows, problems, absent } = plan;
  return (
    <>
      <p>
        <strong>{summary(plan)}.</strong> Nothing is saved until you confirm.
      </p>
      <p className="small">Columns: {columns.map(({ heading, field }) => `“${heading}” as ${field}`).join(", ")}.</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="roster-plan stack tight" aria-label="Rows" tabIndex={0}>
        {problems.length > 0 && (
          <Notice tone="warm" title="These rows will be left out">
            {problems.map(({ line, message }) => (
              <p key={`${line} ${message}`}>
                Row {line}: {message}
              </p>
            ))}
          </Notice>
        )}
        <ul className="plain ruled people">
          {rows.map((row) => (
            <li key={row.line}>
              <PersonLabel
                name={row.name}
                badge={{ add: "New", update: "Changed", keep: "" }[row.action]}
                facts={
                  row.action === "update"
                    ? row.changes.map(({ field, from, to }) => `${field}: ${from ?? "none"} → ${to}`)
                    : factsOf(row)
                }
              />
            </li>
          ))}
        </ul>
        {absent.length > 0 && (
          <Notice tone="calm" title="Not in this file, and staying in the class">
            {absent.map(({ name }) => name).join(", ")}
          </Notice>
        )}
      </section>
    </>
  );
}

export function RosterUpload({ path }: { path: string }): ReactNode {
  const preview = useMutation({
    mutationFn: async (file: File) => {
      // Read once, so that what is saved is what was previewed. Browsers disagree about a CSV file's type.
      const bytes = new Blob([await file.arrayBuffer()], { type: "application/octet-stream" });
      return { bytes, plan: await call<RosterPlan>("POST", `${path}/roster/preview`, bytes) };
    },
  });
  const save = useMutation({
    mutationFn: (bytes: Blob) => call<RosterPlan>("POST", `${path}/roster`, bytes),
    onSuccess: () => {
      preview.reset();
      return refreshTeacherData();
    },
  });
  return (
    <section className="card compact stack">
      <h2>Upload a roster</h2>
      <Field
        label="Roster file"
        help="CSV or xlsx with a Name column, and perhaps Email, ID and Section. You’ll see a preview first."
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => {
          save.reset();
          if (target.files?.[0]) preview.mutate(target.files[0]);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
      <Failure error={preview.error} />
      <div role="status">{save.data && <Notice tone="good">Roster saved: {summary(save.data)}.</Notice>}</div>
      {preview.data && (
        <Dialog
          title={`Check ${preview.variables.name}`}
          action="Save roster"
          status={save}
          onSubmit={() => save.mutate(preview.data.bytes)}
          onClose={preview.reset}
        >
          <Plan plan={preview.data.plan} />
        </Dialog>
      )}
    </section>
  );
}
