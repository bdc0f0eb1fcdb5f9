import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Draft } from "../../../server/editing-api.ts";
import { Field } from "../../shared/form.tsx";
import { draftPath } from "../courses/addresses.ts";
import { Dialog } from "../dialog.tsx";
import { call, refreshTeacherData } from "../session.ts";
import { freeFigurePath, linkBetween } from "./paths.ts";

interface Props {
  draft: Draft;
  /** The file that will show it. */
  from: string;
  image: File;
  onAdded: (markdown: string) => void;
  onClose: () => void;
}

export function ImageDialog({ draft, from, image, onAdded, onClose }: Props): ReactNode {
  const add = useMutation({
    async mutationFn({ alt }: { alt: string }) {
      const taken = draft.files.map(({ path }) => path);
      const path = freeFigurePath(image.name, taken);
      const bytes = new Blob([image], { type: "application/octet-stream" });
      await call("PUT", draftPath(draft.course, "/media", { path }), bytes);
      await refreshTeacherData();
      return `![${alt.trim().replace(/[\\[\]]/g, "\\$&")}](${linkBetween(from, path)})`;
    },
    onSuccess: onAdded,
  });
  return (
    <Dialog title={`Add ${image.name}`} action="Add" status={add} onSubmit={add.mutate} onClose={onClose}>
      <Field
        label="Description (alt text)"
        help="Say what it shows, for learners who cannot see it."
        name="alt"
        required
        pattern=".*\S.*"
        autoComplete="off"
      />
    </Dialog>
  );
}
