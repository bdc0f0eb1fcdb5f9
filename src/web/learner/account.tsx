import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import type { PrivateLink } from "../../server/api.ts";
import { currentVisit } from "../lti/visit.ts";
import { CopyField } from "../shared/copy-field.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { Failure, Notice } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { saveFile } from "../shared/save-file.ts";
import { useStrings } from "../shared/strings.ts";
import { call } from "./calls.ts";
import { forget, type Membership, remember } from "./memberships.ts";

function OwnLink({ member }: { member: Membership }): ReactNode {
  const { account } = useStrings();
  // The server cannot show a link twice, so the device keeps the one that it was given.
  const link = useQuery({
    queryKey: ["link", member.token],
    queryFn: async () => {
      const { path } = await call<PrivateLink>(member, "POST", "/keys");
      remember({ ...member, link: path });
      return path;
    },
    initialData: member.link,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const replace = useMutation({
    mutationFn: async () => {
      await call(member, "DELETE", "/keys");
      remember({ ...member, link: undefined });
      await link.refetch({ throwOnError: true });
    },
  });
  return (
    <section className="card stack">
      <h2>{account.linkTitle}</h2>
      <p className="muted">{account.linkHelp}</p>
      <Loaded query={link}>{(path) => <CopyField label={account.link} value={location.origin + path} />}</Loaded>
      <p className="small">{account.replaceHelp}</p>
      <div className="row">
        <button
          className="button"
          type="button"
          onClick={() => !replace.isPending && confirm(account.confirmReplace) && replace.mutate()}
        >
          {account.replace}
        </button>
      </div>
      <div role="status">{replace.isSuccess && <Notice tone="good">{account.replaced}</Notice>}</div>
      <Failure error={replace.error} />
    </section>
  );
}

export function Account({ member }: { member: Membership }): ReactNode {
  const { account } = useStrings();
  const navigate = useNavigate();
  // Their way back in is the link in their LMS.
  const fromLms = currentVisit() !== null;
  const download = useMutation({
    mutationFn: async () => {
      const text = JSON.stringify(await call(member, "GET", "/export"), null, 2);
      saveFile("my-data.json", new Blob([text], { type: "application/json" }));
    },
  });
  const signOut = useMutation({
    mutationFn: () => call(member, "DELETE", "/session"),
    // A shared computer must forget the learner even when the server is away.
    onSettled: () => {
      forget(member);
      return navigate(fromLms ? `/c/${member.code}` : "/");
    },
  });
  return (
    <div className="stack">
      <PageHeading>{account.title(member.name)}</PageHeading>
      {!fromLms && <p className="muted">{account.lead}</p>}
      <div className="row">
        <Link className="button primary" to={`/c/${member.code}`}>
          {account.resume}
        </Link>
      </div>
      {!fromLms && <OwnLink member={member} />}
      <section className="card stack">
        <h2>{account.dataTitle}</h2>
        <p className="muted">{account.dataHelp}</p>
        <div className="row">
          <button className="button" type="button" onClick={() => download.mutate()}>
            {account.download}
          </button>
        </div>
        <Failure error={download.error} />
      </section>
      <section className="card stack">
        <h2>{account.signOutTitle}</h2>
        {!fromLms && <p className="muted">{account.signOutHelp}</p>}
        <div className="row">
          <button
            className="button"
            type="button"
            onClick={() => (fromLms || confirm(account.confirm)) && signOut.mutate()}
          >
            {account.signOut}
          </button>
        </div>
      </section>
    </div>
  );
}
