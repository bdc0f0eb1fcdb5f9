import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { Field } from "../../shared/form.tsx";
import { Notice } from "../../shared/notice.tsx";

/** Browsers disagree about a zip's type. */
export const asZip = (file: Blob): Blob => new Blob([file], { type: "application/zip" });

export function ZipField(): ReactNode {
  return (
    <Field
      label="Zip file"
      help="A course’s folder, with its course.yaml."
      name="zip"
      type="file"
      accept=".zip"
      required
    />
  );
}

/** Names the files that the upload which led here left out. */
export function Skipped(): ReactNode {
  const skipped: string[] | undefined = useLocation().state?.skipped;
  if (!skipped?.length) return null;
  return (
    <Notice tone="warm" title="Left out, as a course cannot use them">
      {skipped.join(", ")}
    </Notice>
  );
}
