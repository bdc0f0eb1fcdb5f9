import type { Locator, Page } from "playwright-core";

/** A teacher at the course editor. */
export class Author {
  readonly editor: Locator;
  readonly preview: Locator;

  constructor(readonly page: Page) {
    this.editor = page.getByRole("textbox", { name: /^Text of/ });
    this.preview = page.getByRole("region", { name: "Preview" });
  }

  /** On the set-up screen, or the one for signing in. */
  async signIn(): Promise<this> {
    await this.page.getByLabel("Name").fill("Teacher");
    await this.page.getByLabel("Password").fill("a long enough password");
    await this.page.keyboard.press("Enter");
    await this.page.getByRole("button", { name: "Sign out" }).waitFor();
    return this;
  }

  follow(name: string | RegExp): Promise<void> {
    return this.page.getByRole("link", { name }).click();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Submits the open dialog. */
  async confirm(): Promise<void> {
    await this.page.locator("dialog [type=submit]").click();
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async open(file: string): Promise<void> {
    await this.page.getByRole("navigation", { name: "Files" }).getByRole("link", { name: file }).click();
    await this.page.getByRole("textbox", { name: `Text of ${file}` }).waitFor();
  }

  private paste(text: string): Promise<void> {
    return this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async rewrite(text: string): Promise<void> {
    await this.editor.press("Control+a");
    await this.paste(text);
  }

  async append(text: string): Promise<void> {
    await this.editor.press("Control+End");
    await this.paste(text);
  }

  saved(): Promise<void> {
    return this.page.getByText("Saved", { exact: true }).waitFor();
  }

  async publish(): Promise<void> {
    await this.follow("Review and publish");
    await this.press("Publish…");
    await this.confirm();
    await this.page.getByText("Published", { exact: true }).waitFor();
  }
}
