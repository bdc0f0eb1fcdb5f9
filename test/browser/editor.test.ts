import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { Author } from "./author.ts";
import { inspect, useBrowser } from "./browser.ts";
import { useSite } from "./site.ts";

const site = useSite(() => "courses/database-design");
const open = useBrowser();
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><circle cx="20" cy="20" r="15"/></svg>';

it("writes a new course, with images and the checker, downloads it and uploads it again", async () => {
  const author = await new Author(await open(site.server.setupLink!)).signIn();
  const { page } = author;
  await author.follow("Courses");
  await page.getByLabel("Title").fill("Art: an introduction");
  await inspect(page, "editor-courses");
  await author.press("Start writing");
  await author.preview.getByText("Explain one idea here.").waitFor();
  await author.editor.press("Tab");
  expect(await author.preview.evaluate((pane) => pane === document.activeElement)).toBe(true);

  await author.append("\n## Check {#unanswered}\nWhat has no key?\n");
  await page.locator(".cm-lint-marker-error").waitFor();
  await author.preview.getByText("What has no key?").waitFor();
  await inspect(page, "editor-problem");
  await author.follow("Review and publish");
  await page.getByText("Fix 1 error before you publish").waitFor();
  await author.follow("01-first-topic.md, line 21");
  await expect.poll(() => page.locator(".cm-lineNumbers .cm-activeLineGutter").innerText()).toBe("21");
  await author.append("\nAnswer: 0.3 ± 0.1\n");
  await author.preview.getByText(/Read as: .*0\.[23]/).waitFor();
  await page.getByText("no problems").waitFor();

  await author.press("New file");
  await page.getByLabel("File name").fill("shapes/circles");
  await author.confirm();
  await page.getByRole("heading", { name: "shapes/circles.md" }).waitFor();
  await author.rewrite("## Definition: Circles\n");
  await page.locator("[type=file]").setInputFiles({ name: "A dot.svg", mimeType: "", buffer: Buffer.from(svg) });
  await page.getByLabel("alt text").fill("A [black] dot");
  await inspect(page, "editor-image");
  await author.confirm();
  for (const type of ["paste", "drop"]) {
    await author.editor.evaluate(
      (editor, { type, svg }) => {
        const data = new DataTransfer();
        data.items.add(new File([svg], "A dot.svg"));
        const { right, bottom } = editor.getBoundingClientRect();
        editor.dispatchEvent(
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data })
            : new DragEvent(type, { dataTransfer: data, clientX: right - 5, clientY: bottom - 5 }),
        );
      },
      { type, svg },
    );
    await page.getByLabel("alt text").fill(type);
    await author.confirm();
  }
  const picture = author.preview.getByRole("img", { name: "drop" });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(80);
  await author.press("Rename");
  await page.getByLabel("File name").fill("shapes/02-dots.md");
  await author.confirm();
  await author.open("01-first-topic.md");
  await author.press("Delete");
  await author.confirm();

  const [download] = await Promise.all([page.waitForEvent("download"), author.press("Download")]);
  const buffer = readFileSync(await download.path());
  const files = Object.entries(unzipSync(buffer));
  expect(files.filter(([name]) => name.endsWith(".md")).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([
    [
      expect.stringMatching(/shapes\/02-dots.md$/),
      "## Definition: Circles\n![A \\[black\\] dot](../figures/a-dot.svg)![paste](../figures/a-dot-2.svg)![drop](../figures/a-dot-3.svg)",
    ],
  ]);
  await author.follow("Review and publish");
  await author.press("Discard the draft…");
  await author.confirm();
  await page.getByLabel("Zip file").setInputFiles({ name: "art.zip", mimeType: "application/zip", buffer });
  await author.press("Upload");
  await author.preview.getByRole("img", { name: "A [black] dot" }).waitFor();
  await author.publish();
}, 180_000);

it("loses no text to a lost reply, a reload while offline, or another editor", async () => {
  const address = `${site.server.url}/teach/courses/database-design?file=01-things/01-entity.md`;
  const first = await new Author(await open(address)).signIn();
  const second = await new Author(await open(address)).signIn();
  const isSave = (url: URL): boolean => url.pathname.endsWith("/draft/file") && !url.search;
  // Once a file is open, neither hears of the other's saves until their own is refused.
  const stopPolling = async ({ editor, page }: Author): Promise<void> => {
    await editor.waitFor();
    await page.route("**/draft", () => {});
  };
  await stopPolling(second);

  await first.page.route(isSave, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await first.append("\n<!-- arrived -->");
  await first.page.getByText("Offline").waitFor();
  await first.page.route(isSave, (route) => route.abort());
  await first.append("\n<!-- offline -->");
  first.page.on("dialog", (dialog) => dialog.accept());
  await first.page.reload();
  await first.page.getByText("Offline").waitFor();
  await first.page.unrouteAll();
  await first.saved();
  await stopPolling(first);

  await second.append("\n<!-- second, late -->");
  const conflict = second.page.getByRole("region", { name: "Conflict" });
  await conflict.waitFor();
  expect(await conflict.locator("ins").last().innerText()).toBe("+<!-- second, late -->");
  expect(await conflict.locator("del").last().innerText()).toBe("-<!-- offline -->");
  await inspect(second.page, "editor-conflict");
  await second.press("Keep my text");
  await second.saved();

  await first.append("\n<!-- first, late -->");
  await first.press("Take their text");
  await first.editor.press("Control+End");
  await first.editor.getByText("second, late").waitFor();
  expect(await first.editor.innerText()).not.toContain("first, late");
  await first.saved();
  expect(await first.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
}, 180_000);
