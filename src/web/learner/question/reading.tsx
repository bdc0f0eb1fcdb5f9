import katex from "katex";
import type { ReactNode } from "react";
import { useStrings } from "../../shared/strings.ts";
import { Prose } from "../prose.tsx";

/** A typed answer as the grader reads it. */
export default function Reading({ latex }: { latex: string }): ReactNode {
  const strings = useStrings();
  return (
    <>
      <span className="small">{strings.question.readAs}</span>
      <Prose html={katex.renderToString(`\\displaystyle ${latex}`, { throwOnError: false, strict: false })} />
    </>
  );
}
