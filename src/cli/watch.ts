import { once } from "node:events";
import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { onThread } from "../classes/editing/threads.ts";
import { heldNotice, publishFolder } from "../classes/folders.ts";
import { isIgnored } from "../course/read.ts";
import type { Store } from "../store/store.ts";

/** A save can be several events: some editors write a new file, and rename it over the old one. */
const QUIET_MS = 200;

/** Republishes the folder whenever it has changed and then been quiet. Returns the means to stop. */
export async function watchFolder(
  store: Store,
  folder: string,
  say: (news: string) => void,
): Promise<() => Promise<void>> {
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  let hasFailed = false;

  async function republish(wasSaved = true): Promise<void> {
    try {
      const read = await onThread("readFolder", folder);
      const outcome = await store.transact((trx) => publishFolder(trx, read));
      if (outcome === "held" && wasSaved) say(heldNotice(read.id));
      if (outcome === "published") say(`Published ${folder}.`);
      if (outcome === "unchanged" && hasFailed) say(`${folder} is the published version again.`);
      hasFailed = outcome === "held";
    } catch (error) {
      hasFailed = true;
      say(`${(error as Error).message}\nLearners keep the last good version.`);
    }
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(() => republish());
    }, QUIET_MS);
  }

  const watcher = watch(folder, {
    ignoreInitial: true,
    ignored: (path) => relative(folder, path).split(sep).some(isIgnored),
  });
  watcher.on("all", schedule).on("error", (error) => say(`Cannot watch ${folder}: ${(error as Error).message}`));
  await once(watcher, "ready");
  // It may have been saved while the server was starting.
  running = running.then(() => republish(false));
  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await running;
  };
}
