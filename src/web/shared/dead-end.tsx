import { Component, type ReactNode } from "react";
import { Link } from "react-router";
import { Frame } from "./frame.tsx";
import { PageHeading } from "./page-heading.tsx";
import { strings } from "./strings.ts";

const { trouble } = strings;

export function DeadEnd({ title, why, children }: { title: string; why: string; children?: ReactNode }): ReactNode {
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
  return <DeadEnd title={trouble.notFound} why={trouble.checkAddress} />;
}

/** Also catches a lazy screen whose file went away in an upgrade, which a reload cures. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <DeadEnd title={trouble.failed} why={trouble.saved}>
        <button className="button primary" type="button" onClick={() => location.reload()}>
          {trouble.reload}
        </button>
      </DeadEnd>
    );
  }
}
