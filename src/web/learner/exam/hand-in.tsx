import { type ReactNode, useEffect, useId, useRef } from "react";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";

interface Props {
  answered: boolean[];
  onHandIn: () => void;
  onClose: () => void;
}

export function HandIn({ answered, onHandIn, onClose }: Props): ReactNode {
  const { exam } = useStrings();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const blanks = answered.flatMap((done, i) => (done ? [] : [i + 1]));
  return (
    <dialog ref={dialog} className="card" aria-labelledby={id} aria-describedby={`${id}-state`} onClose={onClose}>
      <form className="stack" method="dialog">
        <h2 id={id}>{exam.handInTitle}</h2>
        <div id={`${id}-state`} className="stack tight">
          {blanks.length > 0 ? <Notice tone="warm">{exam.blanks(blanks)}</Notice> : <p>{exam.allAnswered}</p>}
          <p className="muted">{exam.final}</p>
        </div>
        <div className="row actions">
          {/* First, so that it takes the focus. */}
          <button className="button" type="submit">
            {exam.keepWorking}
          </button>
          <button className="button primary" type="submit" onClick={onHandIn}>
            {exam.handInNow}
          </button>
        </div>
      </form>
    </dialog>
  );
}
