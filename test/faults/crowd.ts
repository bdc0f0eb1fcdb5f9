import { deepStrictEqual } from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { LearnerResponse, Reply, Step } from "../../src/server/api.ts";
import { responseTo } from "../server/course.ts";
import { pickFrom } from "../support/wanderer.ts";
import { bearer, clientOf, type Method, Refused } from "./client.ts";
import type { Rig } from "./rig.ts";

const LEARNERS = 16;
const PATIENCE_MS = 45_000;
/** The web app tries again after these, and after no reply at all. It waits longer between tries. */
const PASSING = [429, 502, 503, 504];
const RETRY_MS = 50;

export interface Receipt {
  response: LearnerResponse;
  reply: Reply;
}

/** Simulated learners who answer without a pause. One who finishes the course gives their seat to a newcomer. */
export class Crowd {
  /** By step: every response that was acknowledged. */
  readonly receipts = new Map<string, Receipt>();
  /** What made a learner try again, in the latest spell of work. */
  setbacks: Error[] = [];
  /** Each response goes to every server at once. */
  sendsToAll = false;
  readonly #rig: Rig;
  readonly #seats: { token?: string; step?: Step }[] = Array.from({ length: LEARNERS }, () => ({}));
  #failure: Error | undefined;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Works for as long as `event` lasts, and then until every response that was sent has been acknowledged. */
  async workThrough(event: () => Promise<void>): Promise<void> {
    let isOver = false;
    this.setbacks = [];
    const fail = (error: Error): void => {
      this.#failure ??= error;
    };
    const working = this.#seats.map(async (seat) => {
      while (!isOver && !this.#failure) await this.#takeStep(seat).catch(fail);
    });
    await event().catch(fail);
    isOver = true;
    await Promise.all(working);
    if (this.#failure) throw this.#failure;
  }

  /** Waits for this many more responses to be acknowledged. */
  progress(responses: number): Promise<void> {
    const target = this.receipts.size + responses;
    return this.#until(() => this.receipts.size >= target, "The learners got no further.");
  }

  /** Waits until there have been as many setbacks as learners. */
  disruption(): Promise<void> {
    return this.#until(() => this.setbacks.length >= LEARNERS, "The fault held nobody up.");
  }

  async #until(holds: () => boolean, otherwise: string): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; !holds(); await setTimeout(2)) {
      if (this.#failure || Date.now() > end) throw new Error(otherwise);
    }
  }

  async #takeStep(seat: { token?: string; step?: Step }): Promise<void> {
    const { random, servers } = this.#rig;
    seat.token ??= (await this.#ask<{ token: string }>({}, "POST", "/learners", { name: "Learner" })).token;
    const headers = bearer(seat.token);
    const step = seat.step ?? (await this.#ask<Step>(headers, "GET", "/step"));
    const response = responseTo(step, random() < 0.8);
    const send = (url?: string): Promise<Reply> => this.#ask(headers, "POST", `/steps/${step.id}`, response, url);
    const replies = await Promise.all(this.sendsToAll ? servers.map(({ url }) => send(url)) : [send()]);
    const reply = replies[0]!;
    deepStrictEqual(replies.at(-1), reply);
    if (this.receipts.has(step.id)) throw new Error(`Step ${step.id} was given out again after its response.`);
    this.receipts.set(step.id, { response, reply });
    Object.assign(seat, reply.next.type === "done" ? { token: undefined, step: undefined } : { step: reply.next });
  }

  async #ask<T>(headers: object, method: Method, path: string, body?: object, url?: string): Promise<T> {
    const { servers, random, code } = this.#rig;
    for (const end = Date.now() + PATIENCE_MS; !this.#failure && Date.now() < end; await setTimeout(RETRY_MS)) {
      if (servers.length === 0) continue;
      try {
        return await clientOf(url ?? pickFrom(servers, random).url, headers)<T>(
          method,
          `/classes/${code}${path}`,
          body,
        );
      } catch (error) {
        if (error instanceof Refused && !PASSING.includes(error.status)) throw error;
        this.setbacks.push(error as Error);
      }
    }
    throw new Error(`${method} ${path} was never answered.`, { cause: this.setbacks.at(-1) });
  }
}
