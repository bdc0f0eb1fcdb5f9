let aheadMs = 0;

/** The `Date` header is cut to whole seconds. Rounding it up means that a countdown never promises too much. */
export function setServerClock({ headers }: Response): void {
  const date = headers.get("date");
  if (date) aheadMs = Date.parse(date) + 1000 - Date.now();
}

/** The server's time, however wrong this device's clock is. */
export const serverNow = (): number => Date.now() + aheadMs;
