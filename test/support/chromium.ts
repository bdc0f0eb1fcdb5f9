import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { scratchFolder } from "./shared-data.ts";

function findChromium(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.TUTORLOOP_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need `chromium` on PATH, or its path in TUTORLOOP_CHROMIUM.");
  return found;
}

const args = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args });
}

/** Harsher than Safari: inside a page of localhost, 127.0.0.1 gets no cookies, not even partitioned ones, and no storage. */
export async function launchWithoutFramedCookies(): Promise<Browser> {
  const profile = scratchFolder();
  const block = { "127.0.0.1,localhost": { setting: 2 } };
  mkdirSync(join(profile, "Default"));
  writeFileSync(
    join(profile, "Default", "Preferences"),
    JSON.stringify({ profile: { content_settings: { exceptions: { cookies: block } } } }),
  );
  return (await chromium.launchPersistentContext(profile, { executablePath: findChromium(), args })).browser()!;
}
