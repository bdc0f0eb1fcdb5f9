import type { ReactNode } from "react";
import { Failure } from "../../shared/notice.tsx";
import { Switch, useFlip, useSwitches } from "./switch.tsx";

const LABELS = { pinned: "Pin", paused: "Pause" } as const;

interface Props {
  code: string;
  /** The id of a page or an exercise. */
  task: string;
  /** Tells one page's switches from another's in a screen reader. */
  title?: string;
}

export function PageSwitches({ code, task, title = task }: Props): ReactNode {
  const { data } = useSwitches(code);
  const flip = useFlip(code);
  if (!data) return null;
  const page = data.pages.find((page) => page.task === task);
  return (
    <fieldset className="page-switches" aria-label={title}>
      {(["pinned", "paused"] as const).map((state) => (
        <Switch
          key={state}
          label={LABELS[state]}
          on={page?.state === state}
          disabled={!data.mayChange}
          onFlip={(on) => flip.mutate({ switch: state, task, on })}
        />
      ))}
      <Failure error={flip.error} />
    </fieldset>
  );
}
