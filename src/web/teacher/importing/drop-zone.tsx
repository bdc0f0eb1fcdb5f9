import { useMutation } from "@tanstack/react-query";
import { type DragEvent, type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import type { ImportState } from "../../../server/editing-api.ts";
import { Field } from "../../shared/form.tsx";
import { Failure } from "../../shared/notice.tsx";
import { Refusal } from "../../shared/request.ts";
import { draftPath } from "../courses/addresses.ts";
import { call } from "../session.ts";
import "./importing.css";

/** The server's limit. It hangs up on a larger upload, and a browser then shows no reason. */
const MAX_MEGABYTES = 100;

function onlyFile([file, ...others]: File[]): File {
  const refusal = (message: string): Refusal => new Refusal(400, { error: "invalid", message });
  if (!file || others.length > 0) throw refusal("Give one file. To import several at once, put them in a zip.");
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw refusal(`${file.name} is over the limit of ${MAX_MEGABYTES} MB. Export it in parts.`);
  return file;
}

interface Props {
  title: string;
  /** The course that the questions are added to. */
  course?: string;
  before?: () => Promise<unknown>;
}

/** Takes a question bank, dropped or picked, and leads to its review. */
export function DropZone({ title, course, before }: Props): ReactNode {
  const navigate = useNavigate();
  const [over, setOver] = useState(false);
  const upload = useMutation({
    async mutationFn(files: File[]) {
      const file = onlyFile(files);
      await before?.();
      const path = `${course ? draftPath(course) : ""}/imports?${new URLSearchParams({ name: file.name })}`;
      return call<ImportState>("POST", path, new Blob([file], { type: "application/octet-stream" }));
    },
    onSuccess: ({ id }) => navigate(`/teach/imports/${id}`),
  });
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
  };
  const drop = (event: DragEvent): void => {
    hover(event);
    upload.mutate([...event.dataTransfer.files]);
  };
  return (
    <section
      className={`card stack tight drop-zone ${over ? "over" : ""}`}
      aria-label={title}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={drop}
    >
      <h2>{title}</h2>
      <p className="muted">Drop a file here, or choose one. You review the questions before anything is stored.</p>
      <Field
        label="Question bank"
        help={`Moodle XML, GIFT, Aiken, a Canvas export, QTI or a spreadsheet, or a zip of them. Up to ${MAX_MEGABYTES} MB.`}
        type="file"
        onChange={({ target }) => {
          if (target.files!.length > 0) upload.mutate([...target.files!]);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
      <p role="status">{upload.isPending && "Uploading…"}</p>
      <Failure error={upload.error} />
    </section>
  );
}
