import type { ReactNode } from "react";
import { Notice } from "../../shared/notice.tsx";
import { Difference } from "../difference.tsx";
import type { OpenFile } from "./workspace.ts";

interface Props {
  file: OpenFile;
  onKeep: (whose: "mine" | "theirs") => void;
}

/** Stands in the preview's place, so that the teacher can take lines from the other text into their own. */
export function Conflict({ file: { text, theirs }, onKeep }: Props): ReactNode {
  return (
    <section className="preview stack" aria-label="Conflict">
      <div role="alert">
        <Notice tone="warm" title={`Someone else has ${theirs ? "changed" : "deleted or renamed"} this file`}>
          Your text is in the editor, and is not saved.
          {theirs && " To keep some of each, copy their lines into it first."}
        </Notice>
      </div>
      <div className="row">
        <button className="button" type="button" onClick={() => onKeep("mine")}>
          Keep my text
        </button>
        <button className="button" type="button" onClick={() => onKeep("theirs")}>
          {theirs ? "Take their text" : "Drop my text"}
        </button>
      </div>
      {theirs && (
        <>
          <p className="small">Lines with − are only in their text, and lines with + only in yours.</p>
          <Difference before={theirs.text} after={text} />
          <details className="more">
            <summary>Their whole text</summary>
            <div className="difference typed">{theirs.text}</div>
          </details>
        </>
      )}
    </section>
  );
}
