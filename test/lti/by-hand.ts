import { addLink, LINK_PARAMETER } from "../../src/classes/lti/links.ts";
import { addPlatform } from "../../src/classes/lti/platforms.ts";
import type { Store } from "../../src/store/store.ts";
import type { Course, Link, Lms } from "./platform/index.ts";

/** Registers the tool at `url` and the LMS with each other, and gives a new LMS course a graded link to "sums". */
export async function linkByHand(store: Store, url: string, lms: Lms): Promise<{ course: Course; link: Link }> {
  const launchUrl = `${url}/lti/launch`;
  lms.tool = {
    loginUrl: `${url}/lti/login`,
    jwksUrl: `${url}/lti/jwks`,
    redirectUris: [launchUrl],
    targetLinkUri: launchUrl,
  };
  const id = await store.transact(async (trx) => {
    const platform = await addPlatform(trx, { ...lms.details, name: "Test LMS", deployments: [lms.deploymentId] });
    return addLink(trx, { platformId: platform.id, course: "sums", title: "Sums", target: { kind: "course" } });
  });
  const course = lms.addCourse();
  const link = course.addLink({ title: "Sums", custom: { [LINK_PARAMETER]: id } });
  course.addColumn({ label: "Sums", scoreMaximum: 100, resourceLinkId: link.id });
  return { course, link };
}
