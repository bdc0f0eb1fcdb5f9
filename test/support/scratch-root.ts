import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives this process and its children a temporary folder of their own. Returns the way to remove it. */
export default function enterScratchRoot(): () => void {
  const root = mkdtempSync(join(tmpdir(), "tutorloop-"));
  // Under root, PostgreSQL runs as another user, who must get through to its own folder.
  chmodSync(root, 0o711);
  Object.assign(process.env, { TMPDIR: root, TEMP: root });
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
