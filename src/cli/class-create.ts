import { z } from "zod";
import { createClass } from "../classes/classes.ts";
import { nameSchema } from "../classes/names.ts";
import { publish, readDraft } from "../classes/publish.ts";
import { policyNames } from "../course/settings.ts";
import { TutorError } from "../error.ts";
import { openStore } from "../store/store.ts";

interface ClassOptions {
  data: string;
  name?: string;
  policy?: string;
  json?: boolean;
}

const settingsSchema = z.object({
  name: nameSchema.optional(),
  policy: z.enum(policyNames, `Use one of ${policyNames.join(", ")}`).optional(),
});

export async function runClassCreate(folder: string, options: ClassOptions): Promise<void> {
  const { data: settings, error } = settingsSchema.safeParse(options);
  if (error)
    throw new TutorError("invalid", error.issues.map(({ path, message }) => `--${path.join()}: ${message}.`).join(" "));
  const { name, ...teaching } = settings;
  const draft = await readDraft(folder);
  const store = await openStore(options.data);
  const code = await store
    .transact(async (trx) => {
      await publish(trx, draft);
      return createClass(trx, { course: draft.id, name, teaching });
    })
    .finally(store.close);
  console.log(
    options.json ? JSON.stringify({ code }) : `Opened "${name ?? draft.course.title}". Its join code is ${code}`,
  );
}
