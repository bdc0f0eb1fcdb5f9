import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import type { DraftList, Upload } from "../../../server/editing-api.ts";
import { Field, Form, Submit } from "../../shared/form.tsx";
import { Loaded } from "../../shared/loaded.tsx";
import { Failure } from "../../shared/notice.tsx";
import { PageHeading } from "../../shared/page-heading.tsx";
import { DropZone } from "../importing/drop-zone.tsx";
import { call, useTeacherData } from "../session.ts";
import { coursePath } from "./addresses.ts";
import { LanguageField } from "./language-field.tsx";
import { starterZip } from "./starter.ts";
import { CourseState } from "./state.tsx";
import { asZip, ZipField } from "./upload.tsx";

interface Props<Values> {
  title: string;
  action: string;
  pack: (values: Values) => { name: string; zip: Blob };
  children: ReactNode;
}

function NewCourse<Values>({ title, action, pack, children }: Props<Values>): ReactNode {
  const navigate = useNavigate();
  const create = useMutation({
    mutationFn(values: Values) {
      const { name, zip } = pack(values);
      return call<Upload>("POST", `/courses?${new URLSearchParams({ name })}`, asZip(zip));
    },
    onSuccess: ({ course, skipped }) => navigate(`/teach${coursePath(course)}`, { state: { skipped } }),
  });
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <Form onSubmit={(values: Values) => create.mutate(values)} busy={create.isPending}>
        {children}
        <Failure error={create.error} />
        <Submit>{create.isPending ? "Working…" : action}</Submit>
      </Form>
    </section>
  );
}

export default function Courses(): ReactNode {
  return (
    <div className="stack">
      <PageHeading>Your courses</PageHeading>
      <p className="muted">You edit a draft. Learners see nothing of it until you publish.</p>
      <Loaded query={useTeacherData<DraftList>("/drafts")}>
        {({ courses }) => (
          <ul className="plain stack tight">
            {courses.map(({ id, title, published, hasDraft }) => (
              <li key={id}>
                <Link className="tile row" to={`/teach${coursePath(id)}`}>
                  <strong>{title}</strong>
                  <CourseState published={published} changed={hasDraft} />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <DropZone title="Import your questions" />
      <div className="halves">
        <NewCourse<{ title: string; language: string }>
          title="Start a new course"
          action="Start writing"
          pack={({ title, language }) => ({ name: title, zip: starterZip(title.trim(), language) })}
        >
          <Field label="Title" name="title" required pattern=".*\S.*" maxLength={200} autoComplete="off" />
          <LanguageField initial="en" />
        </NewCourse>
        <NewCourse<{ zip: File }> title="Upload a course" action="Upload" pack={({ zip }) => ({ name: zip.name, zip })}>
          <ZipField />
        </NewCourse>
      </div>
    </div>
  );
}
