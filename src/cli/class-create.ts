import { createClass } from "../classes/classes.ts";
import { nameSchema } from "../classes/names.ts";
import { publish, readDraft } from "../classes/publish.ts";
import { TutorError } from "../error.ts";
import { openStore } from "../store/store.ts";
import { createClassroom } from "../teaching/classroom.ts";
import { compileSyllabus } from "../teaching/syllabus.ts";

interface ClassOptions {
  data: string;
  name?: string;
  policy?: string;
  json?: boolean;
}

export async function runClassCreate(folder: string, options: ClassOptions): Promise<void> {
  const { data: name, error } = nameSchema.optional().safeParse(options.name);
  if (error) throw new TutorError("invalid", `--name: ${error.issues[0]!.message}.`);
  const draft = await readDraft(folder);
  const teaching = options.policy === undefined ? {} : { policy: options.policy };
  // An unknown policy is refused now, and not when the first learner joins.
  createClassroom(compileSyllabus(draft.course, "draft"), { seed: "draft", teaching });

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
