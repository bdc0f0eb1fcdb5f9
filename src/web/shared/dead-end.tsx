import { Component, type ReactNode } from "react";
import { Link } from "react-router";
import { ScreenLanguage } from "../learner/screen-language.tsx";
import { Frame } from "./frame.tsx";
import { PageHeading } from "./page-heading.tsx";
import { useStrings } from "./strings.ts";

export function DeadEnd({ title, why, children }: { title: string; why: string; children?: ReactNode }): ReactNode {
  const { trouble } = useStrings();
  return (
    <Frame>
      <div className="column narrow card stack">
        <PageHeading>{title}</PageHeading>
        <p className="muted">{why}</p>
        {children ?? (
          <Link className="button primary" to="/">
            {trouble.home}
          </Link>
        )}
      </div>
    </Frame>
  );
}

export function NotFound(): ReactNode {
  const { trouble } = useStrings();
  return <DeadEnd title={trouble.notFound} why={trouble.checkAddress} />;
}

function Crashed(): ReactNode {
  const { trouble } = useStrings();
  return (
    <DeadEnd title={trouble.failed} why={trouble.saved}>
      <button className="button primary" type="button" onClick={() => location.reload()}>
        {trouble.reload}
      </button>
    </DeadEnd>
  );
}

/** Gives every screen its language, and catches its faults, such as a lazy screen that went away in an upgrade. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return <ScreenLanguage>{this.state.failed ? <Crashed /> : this.props.children}</ScreenLanguage>;
  }
}
