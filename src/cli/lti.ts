import { rotateKey } from "../classes/lti/keys.ts";
import { openExistingStore } from "../store/store.ts";

export async function runKeyRotation({
  data,
  revoke,
  json,
}: {
  data: string;
  revoke?: boolean;
  json?: boolean;
}): Promise<void> {
  const store = await openExistingStore(data);
  try {
    const kid = await rotateKey(store, Date.now(), { revoke });
    const earlier = revoke ? "are withdrawn" : "stay published for a week";
    console.log(json ? JSON.stringify({ kid }) : `The key ${kid} signs from now on. Earlier keys ${earlier}.`);
  } finally {
    await store.close();
  }
}
