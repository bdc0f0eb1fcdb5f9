import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../../shared/icon.tsx";
import { serverNow } from "../../shared/server-clock.ts";
import { useStrings } from "../../shared/strings.ts";
import { useEvery } from "./use-every.ts";

/** A screen reader is told the time only as it passes these. */
const warnAtMinutes = [1, 5, 10];

const secondsUntil = (deadline: number): number => Math.max(0, Math.ceil((deadline - serverNow()) / 1000));

/** Only the server ends an exam, so from zero on this asks it, each second. */
export function Countdown({ deadline, refresh }: { deadline: number; refresh: () => void }): ReactNode {
  const { exam } = useStrings();
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));
  const [spoken, setSpoken] = useState("");
  useEvery(250, () => setSeconds(secondsUntil(deadline)));
  useEvery(1000, () => seconds === 0 && refresh());
  const warning = warnAtMinutes.find((minutes) => seconds <= minutes * 60);
  useEffect(() => {
    if (warning) setSpoken(exam.timeWarning(Math.ceil(secondsUntil(deadline) / 60)));
  }, [warning, deadline]);
  return (
    <p className={`countdown ${seconds <= 60 ? "warm" : ""}`}>
      <Icon name="started" />
      <span role="timer">{seconds > 0 ? exam.timeLeft(seconds) : exam.timeUp}</span>
      <span className="unseen" role="status">
        {spoken}
      </span>
    </p>
  );
}
