import { type ComponentProps, type ReactNode, useState } from "react";
import { CopyField } from "../../shared/copy-field.tsx";
import { Action } from "../action.tsx";
import { Dialog } from "../dialog.tsx";
import { when } from "../strings.ts";

interface Link {
  name: string;
  /** Absent if they can already sign in. */
  path?: string;
  expiresAt?: number;
}

type Props<Values> = Omit<ComponentProps<typeof Action<Values>>, "run"> & { run: (values: Values) => Promise<Link> };

/** An action that makes a secret link, which the server cannot show twice. */
export function LinkAction<Values>({ run, ...action }: Props<Values>): ReactNode {
  const [link, setLink] = useState<Link>();
  const close = (): void => setLink(undefined);
  return (
    <>
      <Action<Values> {...action} run={(values) => run(values).then(setLink)} />
      {link?.path && (
        <Dialog title={`Send this link to ${link.name}`} action="Done" onSubmit={close} onClose={close}>
          <p className="muted">
            It is shown only now, and whoever has it can sign in as them.
            {link.expiresAt && ` It works once, until ${when.format(link.expiresAt)}.`}
          </p>
          <CopyField label="Personal link" value={location.origin + link.path} />
        </Dialog>
      )}
    </>
  );
}
