import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import type { ClassList, ClassSummary, CourseList, NewClassRequest } from "../../server/api.ts";
import { currentVisit } from "../lti/visit.ts";
import { Field, Form, Select, Submit } from "../shared/form.tsx";
import { Loaded } from "../shared/loaded.tsx";
import { Failure } from "../shared/notice.tsx";
import { PageHeading } from "../shared/page-heading.tsx";
import { request } from "../shared/request.ts";
import { Invitation } from "./invitation.tsx";
import { useTeacher, useTeacherData } from "./session.ts";
import { SimulatedNotice } from "./simulated-notice.tsx";
import { count } from "./strings.ts";

function NewClass({ courses }: CourseList): ReactNode {
  const navigate = useNavigate();
  const open = useMutation({
    mutationFn: ({ course, name }: NewClassRequest) =>
      request<ClassSummary>("POST", "/teacher/classes", { body: { course, name: name?.trim() || undefined } }),
    onSuccess: ({ code }) => navigate(`/teach/${code}`),
  });
  if (courses.length === 0) {
    return (
      <p className="muted">
        No course is published yet. <Link to="/teach/courses">Write or upload one</Link>, and publish it.
      </p>
    );
  }
  return (
    <Form onSubmit={open.mutate} busy={open.isPending}>
      <div className="fields">
        <Select label="Course" name="course">
          {courses.map((course) => (
            <option key={course.id} value={course.id}>
              {course.title}
            </option>
          ))}
        </Select>
        <Field label="Class name (optional)" name="name" maxLength={100} autoComplete="off" />
        <Submit>Open class</Submit>
      </div>
      <Failure error={open.error} />
    </Form>
  );
}

function ClassCard({ summary: { code, name, course, learners, openJoining } }: { summary: ClassSummary }): ReactNode {
  return (
    <section className="card stack">
      <div className="row apart">
        <div className="lines">
          <h2>
            <Link to={`/teach/${code}`}>{name}</Link>
          </h2>
          {!name.includes(course.title) && <p className="small">{course.title}</p>}
        </div>
        <span className="badge">{count(learners, "learner", "learners")}</span>
      </div>
      <Invitation code={code} open={openJoining} />
    </section>
  );
}

function SimulatedClasses({ classes }: ClassList): ReactNode {
  if (classes.length === 0) return null;
  return (
    <section className="card stack">
      <h2>See a class in mid-term</h2>
      <ul className="plain ruled">
        {classes.map(({ code, name, learners }) => (
          <li key={code}>
            <Link to={`/teach/${code}`}>{name}</Link>{" "}
            <span className="badge">{count(learners, "learner", "learners")}</span>
          </li>
        ))}
      </ul>
      <SimulatedNotice />
    </section>
  );
}

function OpenClass({ first }: { first: boolean }): ReactNode {
  return (
    <section className="card stack">
      <h2>{first ? "Open your first class" : "Open another class"}</h2>
      <Loaded query={useTeacherData<CourseList>("/courses")}>{(list) => <NewClass {...list} />}</Loaded>
    </section>
  );
}

export function Classes(): ReactNode {
  const classes = useTeacherData<ClassList>("/classes");
  const teacher = useTeacher().data;
  return (
    <div className="stack">
      <PageHeading>Your classes</PageHeading>
      <p className="muted">Learners join with a code or a link. Choose a class to see how they are getting on.</p>
      <Loaded query={classes}>
        {(list) => (
          <>
            <SimulatedClasses classes={list.classes.filter(({ simulated }) => simulated)} />
            {list.classes.map((summary) => !summary.simulated && <ClassCard key={summary.code} summary={summary} />)}
          </>
        )}
      </Loaded>
      {teacher?.role !== "assistant" ? (
        <OpenClass first={classes.data?.classes.length === 0} />
      ) : (
        classes.data?.classes.length === 0 && <p className="card muted">No teacher has added you to a class.</p>
      )}
      <p className="small">
        Signed in as {teacher?.name}. {!currentVisit() && <Link to="/teach/account">Change your password</Link>}
      </p>
    </div>
  );
}
