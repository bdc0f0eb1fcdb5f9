/**
 * A test LMS, written from the specifications.
 *
 *     const lms = await Lms.open();              // give the tool `lms.details`, and set `lms.tool`
 *     const course = lms.addCourse();
 *     const visit = { course, person: course.enrol("learner"), link: course.addLink({ custom }) };
 *     await page.goto(coursePage(lms, visit));   // or post loginForm(lms, visit), then launchForm(lms, location)
 *     lms.faults = [{ on: /page=4/, status: 500 }];
 *     expect(lms.refusals).toEqual([]);
 */
export { type Column, Course, gradeOf, type Link, latestScore, type Person, type Score } from "./course.ts";
export { acceptDeepLinks } from "./deep-linking.ts";
export { coursePage, launchForm, loginForm, type Visit } from "./launch.ts";
export { type Fault, Lms } from "./lms.ts";
export type { Form } from "./pages.ts";
export { registrationPage, registrationQuery, type Tool } from "./registration.ts";
export { AGS_CLAIM, DEEP_LINKING, LTI, NRPS_CLAIM, ROLES, SCOPES } from "./spec.ts";
