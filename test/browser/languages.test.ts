import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/shared-data.ts";
import { inspect, useBrowser } from "./browser.ts";
import { film, silence } from "./recordings.ts";
import { useSite } from "./site.ts";
import { Visitor } from "./visitor.ts";

const topic = `## Introduction: Listen and watch {#media required}
![A pause](pause.wav)

![A line grows](line.webm)

## Check {form=factored}
Rewrite $x^2 + 3x + 2$.

Answer: $(x + 1)(x + 2)$
`;

const open = useBrowser();
const site = useSite(async () => {
  const folder = scratchFolder();
  const files = {
    "course.yaml": "title: Maths in English\nlanguage: en\nscreens: fr\n",
    "maths.md": topic,
    "pause.wav": silence(),
    "line.webm": await film(await open("about:blank")),
    "line.vtt": "WEBVTT\n\n00:00.000 --> 00:09.000\nA line grows.\n",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
});

test("French screens teach an English course: recordings play, and tips and refusals are translated", async () => {
  const page = await open(site.link);
  const visitor = new Visitor(page);
  await page.getByLabel("Votre nom").fill(" ");
  await page.keyboard.press("Enter");
  await page.getByText("Vérifiez votre saisie").waitFor();
  await visitor.join("Learner", "Votre nom");
  if ((await visitor.step()).type === "offer") await visitor.advance();
  expect(await page.locator("html").getAttribute("lang")).toBe("fr");
  expect(await page.locator(".prose").getAttribute("lang")).toBe("en");

  for (const name of ["audio", "video"]) {
    const player = page.locator(name);
    await player.evaluate((media: HTMLMediaElement) => media.play());
    await expect.poll(() => player.evaluate((media: HTMLMediaElement) => media.currentTime)).toBeGreaterThan(0);
  }
  const caption = (): Promise<unknown> =>
    page.locator("track").evaluate(({ track }: HTMLTrackElement) => [track.mode, (track.cues?.[0] as VTTCue)?.text]);
  await expect.poll(caption).toEqual(["showing", "A line grows."]);
  await inspect(page, "french-media");

  await visitor.advance(() => visitor.button("Continuer").click());
  await page.getByRole("textbox").fill("(x + 1");
  await page.getByText("Il manque un « ) » fermant.").waitFor();
  await page.getByRole("textbox").fill("2 + x(x + 3)");
  await page.keyboard.press("Enter");
  await page.getByText("Maintenant, factorisez complètement.").waitFor();
  await inspect(page, "french-tip");

  const scripts = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(scripts.flatMap((name) => /\/(de|es|fr|reader)-[\w-]+\.js/.exec(name)?.[1] ?? [])).toEqual(["fr"]);
});

test("the way in follows the browser, a class its course, and the teacher's screens stay English", async () => {
  const page = await open(site.server.url, { locale: "es-MX" });
  await page.getByLabel("Código de la clase").fill(site.server.codes[0]!);
  await page.keyboard.press("Enter");
  await page.getByLabel("Votre nom").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Para docentes" }).click();
  await page.getByText("Teacher sign-in").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});
