import { nameSchema } from "../classes/names.ts";
import { resetPasswordByName } from "../classes/people/password-links.ts";
import { TutorError } from "../error.ts";
import { openExistingStore } from "../store/store.ts";

export async function runPasswordReset(
  typed: string,
  options: { data: string; url: string; json?: boolean },
): Promise<void> {
  if (!/^https?:$/.test(URL.parse(options.url)?.protocol ?? "")) {
    throw new TutorError("invalid", "--url: Give the server's address, such as https://tutor.example.org.");
  }
  const store = await openExistingStore(options.data);
  try {
    const { name, path, expiresAt } = await resetPasswordByName(store, nameSchema.safeParse(typed).data ?? typed);
    const link = new URL(path, options.url).href;
    const until = new Date(expiresAt).toISOString().slice(0, 10);
    console.log(
      options.json
        ? JSON.stringify({ name, link, expiresAt })
        : `${name} can choose a new password with this link, once, until ${until}:\n  ${link}`,
    );
  } finally {
    await store.close();
  }
}
