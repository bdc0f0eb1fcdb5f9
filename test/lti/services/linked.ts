import { expect, onTestFinished } from "vitest";
import { startSession } from "../../../src/classes/accounts.ts";
import { findClass } from "../../../src/classes/classes.ts";
import type { Landing, Launch } from "../../../src/classes/lti/launch.ts";
import { addLink, LINK_PARAMETER, type Target } from "../../../src/classes/lti/links.ts";
import { openLink } from "../../../src/classes/lti/open-link.ts";
import { addPlatform, type Platform } from "../../../src/classes/lti/platforms.ts";
import { roleOf } from "../../../src/classes/lti/roles.ts";
import { LmsRunner } from "../../../src/classes/lti/services/runner.ts";
import type { School } from "../../../src/classes/school.ts";
import type { ClassLms } from "../../../src/server/lms-api.ts";
import { type Files, responseTo, SUMS } from "../../server/course.ts";
import { Marker } from "../../server/marker.ts";
import { Pupil, Site } from "../../server/site.ts";
import { type Column, type Course, type Link, Lms, type Person, SCOPES } from "../platform/index.ts";

/** A course of a test LMS, with a link to ours. Launches begin past their signature check, which has its own tests. */
export class Linked {
  lms!: Lms;
  platform!: Platform;
  course!: Course;
  link!: Link;

  private constructor(
    readonly site: Site,
    readonly marker: Marker,
    readonly clock: { now: number },
  ) {}

  static async open(files: Files = SUMS, clock = { now: Date.parse("2027-03-01T23:50Z") }): Promise<Linked> {
    const site = await Site.open(files, () => clock.now);
    return new Linked(site, await Marker.at(site), clock).#register();
  }

  /** Another LMS, on the same server. */
  another = (): Promise<Linked> => new Linked(this.site, this.marker, this.clock).#register();

  async #register(): Promise<Linked> {
    const lms = await Lms.open(() => this.clock.now);
    onTestFinished(() => lms.close());
    lms.tool = { loginUrl: "", jwksUrl: "", redirectUris: [], targetLinkUri: "" };
    lms.toolKeys = async () => (await this.site.get("/lti/jwks")).json();
    const details = { ...lms.details, name: "Test LMS", deployments: [lms.deploymentId] };
    this.platform = await this.site.store.transact((trx) => addPlatform(trx, details));
    this.lms = lms;
    this.course = lms.addCourse();
    this.link = await this.addLink({ kind: "course" });
    return this;
  }

  async addLink(target: Target, { title = "Sums", graded = true } = {}): Promise<Link> {
    const id = await this.site.store.transact((trx) =>
      addLink(trx, { platformId: this.platform.id, course: "sums", title, target }),
    );
    const link = this.course.addLink({ title, custom: { [LINK_PARAMETER]: id } });
    if (graded) this.course.addColumn({ label: title, scoreMaximum: 10, resourceLinkId: link.id });
    return link;
  }

  get column(): Column {
    return this.course.columnsOf(this.link)[0]!;
  }

  /** Makes its class the site's. */
  async launch(person: Person, link = this.link, scopes: string[] = Object.values(SCOPES)): Promise<Pupil> {
    const { site, course } = this;
    const launch: Launch = {
      type: "LtiResourceLinkRequest",
      platform: this.platform,
      deploymentId: this.lms.deploymentId,
      person: { subject: person.id, role: roleOf(person.roles), name: person.name, email: person.email },
      context: course,
      resourceLink: link,
      custom: link.custom!,
      grades: { scopes, lineItemsUrl: course.columnsUrl, lineItemUrl: course.columnsOf(link)[0]?.id },
      membersUrl: course.rosterUrl,
      claims: {},
    };
    const { path, accountId } = (await openLink(
      { school: site.school, origin: "http://127.0.0.1" },
      launch,
    )) as Landing;
    ({ id: site.classId, code: site.code } = await findClass(site.store.db, path.split(/[/?#]/)[2]!));
    return new Pupil(site, await site.store.transact((trx) => startSession(trx, accountId, null)));
  }

  /** A new learner, who finishes so many topics. */
  async learner(topics = 0, details: Partial<Person> = {}): Promise<Person & { pupil: Pupil }> {
    const person = this.course.enrol("learner", details);
    const pupil = await this.launch(person);
    await finish(pupil, topics);
    // Not enumerable, or the LMS would put it on its roster.
    return Object.defineProperty(person as Person & { pupil: Pupil }, "pupil", { value: pupil });
  }

  /** Lets time pass, and a server do what is due. */
  async run(seconds = 2, school: School = this.site.school): Promise<void> {
    this.clock.now += 1000 * seconds;
    const faults: unknown[] = [];
    await new LmsRunner(school, (error) => faults.push(error)).runOnce();
    expect(faults).toEqual([]);
  }

  view = (): Promise<ClassLms> => this.marker.get("/lms");
  count = (pattern: RegExp): number => this.lms.requests.filter((request) => pattern.test(request)).length;

  async idOf({ name }: Person): Promise<string> {
    const { learners } = await this.marker.get<{ learners: { id: string; name: string }[] }>("/roster");
    return learners.find((place) => place.name === name)!.id;
  }
}

/** Works until so many topics are completed in all. */
export async function finish(pupil: Pupil, topics: number): Promise<void> {
  while ((await pupil.me()).progress.topics.filter(({ progress }) => progress === 1).length < topics) {
    const step = await pupil.step();
    await pupil.respond(step, responseTo(step));
  }
}

/** Topics a, b, c and d, of one exercise each. */
export const DRILLS: Files = {
  "course.yaml": "title: Sums\nlanguage: en\n",
  ...Object.fromEntries(
    ["1-early/1-a", "1-early/2-b", "2-late/1-c", "2-late/2-d"].map((path) => [
      `${path}.md`,
      "## Exercise {#two}\nDouble 2.\n\nAnswer: 4\n",
    ]),
  ),
};
