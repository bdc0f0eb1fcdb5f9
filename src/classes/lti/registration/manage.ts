import { TutorError } from "../../../error.ts";
import type { Store } from "../../../store/store.ts";
import type { Db } from "../../../store/tables.ts";
import { checkRole } from "../../access.ts";
import { audit } from "../../people/audit.ts";
import { listCourses } from "../../publish.ts";
import type { School } from "../../school.ts";
import type { StaffSession } from "../../teachers.ts";
import { rotateKey } from "../keys.ts";
import { addPlatform, approveDeployment, findTwin, listPlatforms, type Platform } from "../platforms.ts";
import { endVisits } from "../tickets.ts";
import type { PlatformRequest } from "./views.ts";

/** An administrator's changes to the registered platforms. Each is audited. */
export class Registrar {
  readonly #school: School;
  readonly #store: Store;
  readonly #session: StaffSession;

  constructor(school: School, session: StaffSession) {
    checkRole(session, "administrator");
    this.#school = school;
    this.#store = school.store;
    this.#session = session;
  }

  add(given: PlatformRequest): Promise<Platform> {
    return this.#store.transact(async (trx) => {
      await audit(trx, this.#session, { action: "registered an LMS", detail: `${given.name} (${given.issuer})` });
      return addPlatform(trx, given);
    });
  }

  edit(id: string, given: PlatformRequest): Promise<void> {
    return this.#change(id, "changed an LMS", async (trx) => {
      const twin = await findTwin(trx, given);
      if (twin && twin.id !== id) throw new TutorError("conflict", `"${twin.name}" has this issuer and client ID.`);
      await trx
        .updateTable("lti_platforms")
        .set({
          name: given.name,
          issuer: given.issuer,
          client_id: given.clientId,
          auth_url: given.authUrl,
          token_url: given.tokenUrl,
          jwks_url: given.jwksUrl,
          token_audience: given.tokenAudience ?? null,
          origins_json: JSON.stringify(given.origins),
        })
        .where("id", "=", id)
        .execute();
      await trx.deleteFrom("lti_deployments").where("platform_id", "=", id).where("approved", "=", 1).execute();
      for (const deployment of given.deployments) await approveDeployment(trx, id, deployment);
    });
  }

  approve(id: string, deployment: string): Promise<void> {
    return this.#change(id, `approved deployment ${deployment}`, (trx) => approveDeployment(trx, id, deployment));
  }

  offer(id: string, courses: string[]): Promise<void> {
    return this.#change(id, `offered ${courses.join(", ") || "no course"} to an LMS`, async (trx) => {
      const published = new Set((await listCourses(trx)).map(({ id }) => id));
      await trx.deleteFrom("lti_offers").where("platform_id", "=", id).execute();
      for (const course of new Set(courses)) {
        if (!published.has(course)) throw new TutorError("not-found", `No course "${course}" has been published.`);
        await trx.insertInto("lti_offers").values({ platform_id: id, course_id: course }).execute();
      }
    });
  }

  setEnabled(id: string, enabled: boolean): Promise<void> {
    return this.#change(id, enabled ? "enabled an LMS" : "disabled an LMS", async (trx, platform) => {
      if (!enabled) await endVisits(trx, platform);
      await trx
        .updateTable("lti_platforms")
        .set({ disabled: Number(!enabled) })
        .where("id", "=", id)
        .execute();
    });
  }

  /** Its links and unsent grades go with it. Classes and their work stay. */
  remove(id: string): Promise<void> {
    return this.#change(id, "removed an LMS", async (trx, platform) => {
      await endVisits(trx, platform);
      await trx.deleteFrom("lti_platforms").where("id", "=", id).execute();
    });
  }

  async rotateKey(revoke: boolean): Promise<void> {
    const detail = await rotateKey(this.#store, this.#school.now(), { revoke });
    const action = `made a new LTI key${revoke ? ", and withdrew the old" : ""}`;
    await this.#store.transact((trx) => audit(trx, this.#session, { action, detail }));
  }

  #change(id: string, action: string, work: (trx: Db, platform: Platform) => Promise<unknown>): Promise<void> {
    return this.#store.transact(async (trx) => {
      const [platform] = await listPlatforms(trx, { id }, { disabledToo: true });
      if (!platform) throw new TutorError("not-found", "There is no such LMS.");
      await work(trx, platform);
      await audit(trx, this.#session, { action, detail: platform.name });
    });
  }
}
