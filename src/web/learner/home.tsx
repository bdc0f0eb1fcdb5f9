import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { Field, Form, Submit } from "../shared/form.tsx";
import { Frame } from "../shared/frame.tsx";
import { Icon } from "../shared/icon.tsx";
import { Failure } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { queryClient } from "../shared/query-client.ts";
import { refusedWith } from "../shared/request.ts";
import { useStrings } from "../shared/strings.ts";
import { classQuery } from "./calls.ts";
import { useMemberships } from "./memberships.ts";

export function Home(): ReactNode {
  const { home } = useStrings();
  const navigate = useNavigate();
  const memberships = useMemberships();
  const find = useMutation({
    mutationFn: ({ code }: { code: string }) => queryClient.fetchQuery(classQuery(code.trim())),
    onSuccess: ({ code }) => navigate(`/c/${code}`),
  });
  return (
    <Frame
      nav={
        <nav>
          <Link to="/teach">{home.teachers}</Link>
        </nav>
      }
    >
      <div className="column narrow stack">
        <div className="card stack">
          <div className="stack tight">
            <PageHeading>{home.title}</PageHeading>
            <p className="muted">{home.lead}</p>
          </div>
          <Form onSubmit={find.mutate} busy={find.isPending}>
            <Field
              label={home.code}
              name="code"
              required
              pattern=".*[\p{L}\p{N}].*"
              maxLength={40}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <Failure error={find.error} message={refusedWith(find.error, 404) ? home.unknown : undefined} />
            <Submit>{home.submit}</Submit>
          </Form>
        </div>
        {memberships.length > 0 && (
          <section className="stack tight">
            <h2 className="eyebrow">{home.joined}</h2>
            {memberships.map(({ code, className, name }) => (
              <Link key={code} className="tile" to={`/c/${code}`}>
                <span className="lines">
                  <strong>{className}</strong> <span className="small">{home.as(name)}</span>
                </span>
                <Icon name="next" />
              </Link>
            ))}
          </section>
        )}
      </div>
    </Frame>
  );
}
