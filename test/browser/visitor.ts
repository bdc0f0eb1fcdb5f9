import type { Locator, Page } from "playwright-core";
import type { Me, Step } from "../../src/server/api.ts";
import { inspect } from "./browser.ts";

/** Someone at a browser who joins a class and moves between steps of any type, by keyboard. */
export class Visitor {
  private readonly inspected = new Set<string>();

  constructor(
    readonly page: Page,
    /** Names this visitor's screens. Without it, none is inspected on the way. */
    private readonly label?: string,
  ) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  /** Asks the server, as this learner. */
  private async fetch<T>(path: string): Promise<T> {
    return this.page.evaluate(async (path) => {
      const [{ code, token }] = JSON.parse(localStorage.getItem("tutorloop.classes")!);
      return (await fetch(`/api/classes/${code}/${path}`, { headers: { authorization: `Bearer ${token}` } })).json();
    }, path);
  }

  step(): Promise<Step> {
    return this.fetch("step");
  }

  me(): Promise<Me> {
    return this.fetch("me");
  }

  shownStep(): Promise<string | null> {
    return this.page.locator("[data-step]").getAttribute("data-step");
  }

  async inspectOnce(screen: string): Promise<void> {
    if (!this.label || this.inspected.has(screen)) return;
    this.inspected.add(screen);
    await inspect(this.page, `${this.label}-${screen}`);
  }

  async tabTo(target: Locator): Promise<void> {
    const element = await target.elementHandle();
    for (let presses = 0; presses < 80; presses++) {
      if (await element!.evaluate((node) => node === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async press(target: Locator): Promise<void> {
    await this.tabTo(target);
    await this.page.keyboard.press("Enter");
  }

  /** Does something, and waits for the step after it. */
  async advance(action = (): Promise<unknown> => this.page.keyboard.press("Enter")): Promise<void> {
    const before = await this.shownStep();
    await action();
    await this.page.waitForFunction((id) => {
      const shown = document.querySelector<HTMLElement>("[data-step]");
      return shown?.checkVisibility() && shown.dataset.step !== id;
    }, before);
  }

  async join(name: string, label = "Your name"): Promise<void> {
    await this.tabTo(this.page.getByLabel(label));
    await this.page.keyboard.type(`${name}\n`);
    await this.shownStep();
  }
}
