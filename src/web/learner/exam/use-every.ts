import { useEffect, useEffectEvent } from "react";

export function useEvery(intervalMs: number, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const timer = setInterval(act, intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}
