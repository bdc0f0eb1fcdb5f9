import { expect, test } from "vitest";
import { createRenderer } from "../../src/course/render.ts";
import { fold, vocabularies } from "../../src/course/words/vocabulary.ts";
import { writeCourse } from "../../src/course/write.ts";
import { courseOf, problemsOf, topicOf, withoutPins } from "./courses.ts";

const inLanguage = (language: string): { "course.yaml": string } => ({
  "course.yaml": `title: T\nlanguage: ${language}`,
});

test.each([
  "Anwser: 4",
  "Anser: 4",
  "Answers: 4",
  "Answer - 4",
  "Answer – 4",
  "Answer = 4",
  "Answer; 4",
  "- Answer: 4",
  "1. **Answer:** 4",
  "> Answer: 4",
  "Correct answer: 4",
  "The answer is: 4",
  "### Answer",
  "Antwort: 4",
  "Réponse : 4",
  "Two and two? Answer: 4",
  "[x] 4",
])("%j would show a key, so it is an error in an exercise and a warning on a page", (line) => {
  const found = { line: 3, message: expect.stringContaining("Learners see this line") };
  expect(problemsOf({ "t.md": `## Exercise\nQ\n${line}` })).toMatchObject([{ ...found, severity: "error" }]);
  expect(problemsOf({ "t.md": `## A page\nQ\n${line}` })).toMatchObject([{ ...found, severity: "warning" }]);
});

test.each(["**Answer:** 4", "**Answer**: 4", "    Answer: 4", "ANSWER\u00a0: 4"])("%j is a key", (line) => {
  expect(topicOf(`## Exercise\nQ\n${line}`).tasks[0]!.questions[0]!.key).toEqual({ type: "typed", accepted: ["4"] });
});

test.each([
  "Evolution: slow",
  "Response: 200",
  "Hunt: a verb",
  "Answer the question.",
  "Wrong: he go",
  "\\Antwort: ja",
  "```\nAnwser: 4\n```",
  "| a | b |\n|-|-|\n| $5 | 10$ |",
  "$P(A|B)$ outside a table",
  "| a |\n|-|\n| $P(A\\|B)$ |",
])("%j is just prose", (text) => {
  expect(problemsOf({ "t.md": `## Exercise\n${text}` })).toEqual([]);
});

test.each<[string, number, string, string]>([
  ["| a | b |\n|-|-|\n| $P(A|B)$ | 1 |", 3, "error", "\\mid"],
  ["a | b\n-|-\n`x || y` | 1", 3, "error", "splits its table cell"],
  ["---\ntitle: Rome: Caesar's end\n---\nx", 2, "error", "title: 'Rome: Caesar''s end'"],
  ["---\nid: a\ntitle:\u00a0Rome\n---\nx", 3, "error", "Column 7 holds a no-break space"],
  ["---\nteaching:\n\u00a0\u00a0guess: 0.1\n---\nx", 3, "error", "no-break space"],
  ["## Check\nThe chance of a six?\nAnswer: 1/6", 3, "warning", "1/6 ± 0.005"],
  ["## Exam\nQ\nAnswer: 1\nHint: h", 4, "warning", "no hints"],
  ["## Check\nQ\nModel answer: m", 3, "error", "not graded"],
  ["## Exercise\nQ\nModel answer: m\nAnswer: 1", 4, "error", "no other key"],
  ["## Check\nQ\nAnswer: 1\nWrong: 2", 4, "error", "no feedback"],
  ["## Check\nQ\nAnswer: 0.5\nWrong: 1/2\n  > f", 4, "warning", "never shown"],
  ["## Check\nQ\n- [x] a\n- [ ] b\nWrong: b\n  > f", 5, "error", "For a choice"],
  ["## Check {select=one}\nQ\n- [x] a\n- [x] b", 3, "error", "pick one"],
  ["## Check {form=factord}\nQ\nAnswer: 1", 1, "error", "factored"],
  ["## Check {form=factored}\nQ\nAnswer: $x^2-1$", 3, "warning", "product"],
  ["## Check {shuffle=no}\nQ\nAnswer: 1", 1, "warning", "no effect"],
  ["## A {after=b} and more\nx", 1, "error", "braces"],
  ["## A {requierd}\nx", 1, "error", "braces"],
  ["## A {after=a}\nx", 1, "error", "cycle"],
  ["## Source\nx\n## Check {after=sorce}\nQ\nAnswer: 1", 3, "error", 'Did you mean "source"?'],
  ["## A {with=other/b}\nx", 1, "error", "of this topic"],
  ["## Exercise {#a}\nQ\nAnswer: 1\n## B {with=a}\nx", 4, "error", "another page"],
  ["## A {after=b}\nx\n## B {with=a}\nx", 3, "error", "cannot be shown with"],
  ["## Exercise\n### Step {required}\nQ\nAnswer: 1", 2, "error", "whole exercise"],
  ["![v](v.mp4)", 1, "warning", '"v.vtt" beside it'],
  ['![v](v.mp4 "none.vtt")', 1, "error", "missing"],
  ['![v](v.mp4 "srt.vtt")', 1, "error", "WEBVTT"],
])("%j has one problem, on line %i", (text, line, severity, message) => {
  expect(problemsOf({ "t.md": text, "v.mp4": "", "srt.vtt": "1\n" })).toEqual([
    { file: "t.md", line, severity, message: expect.stringContaining(message) },
  ]);
});

test.each<[string, string, string?]>([
  ["de", "1.500", "1500 for the whole number, or 1.5 for"],
  ["es", "1.234 ± 0.1", "or 1.2340 for"],
  ["fr", "1,500", "1500 for the whole number"],
  ["de", "1.500.000", "Write 1500000"],
  ["de", "0.500"],
  ["de", "1.5"],
  ["de", "1.2340"],
  ["en", "1.500"],
  ["en", "1/8"],
  ["en", "1/6 ± 0.01"],
])("in %s, the key %s", (language, key, fix) => {
  const messages = problemsOf({ ...inLanguage(language), "t.md": `## Check\nQ\nAnswer: ${key}` }).map(
    ({ message }) => message,
  );
  expect(messages).toEqual(fix ? [expect.stringContaining(fix)] : []);
});

test.each([
  ["en", "Exercise", "## Exercise {required form=factored}\n### Step 1\nQ\nAnswer: $2(x+1)$\nHint: h\nSolution: s"],
  [
    "de-AT",
    "Übung",
    "## U\u0308bung {Pflicht Form=faktorisiert}\n### Schritt 1\nQ\nAntwort: $2(x+1)$\nHint: h\nLösung: s",
  ],
  [
    "es",
    "Ejercicio",
    "## Ejercicio {obligatorio forma=factorizada}\n### Paso 1\nQ\nRespuesta: $2(x+1)$\nPista: h\nSolucion: s",
  ],
  [
    "fr",
    "Exercice",
    "## Exercice {obligatoire forme=factorisée}\n### Étape 1\nQ\nRéponse\u202f: $2(x+1)$\n**Indice :** h\nCorrigé : s",
  ],
])("a course in %s uses its own words", (language, title, text) => {
  expect(topicOf(text, inLanguage(language)).tasks).toMatchObject([
    {
      id: "t/exercise-1",
      title,
      required: true,
      questions: [{ key: { form: "factored" }, hints: [{ text: "h" }], solution: "s" }],
    },
  ]);
});

test("no word of a language has two meanings", () => {
  for (const words of vocabularies)
    for (const part of ["headings", "markers", "attributes", "values"] as const)
      for (const [meaning, spellings] of [vocabularies[0]!, words].flatMap(({ own }) => Object.entries(own[part])))
        for (const word of spellings) expect(words[part].get(fold(word))).toBe(meaning);
});

test("the screens follow the language unless they are set", () => {
  expect(courseOf({ ...inLanguage("de"), "t.md": "x" }).screens).toBe("de");
  const course = courseOf({ ...inLanguage("de\nscreens: fr"), "t.md": "## A\n\\Antwort: ja" });
  expect(course).toMatchObject({ language: "de", screens: "fr" });
  expect(withoutPins(courseOf(Object.fromEntries(writeCourse(course))))).toEqual(course);
});

test("spaces at the ends of its lines do not change a choice's id", () => {
  const text = "## Check\nQ\n- [x] ```\n  a\n  ```\n- [ ] b\n";
  const idsIn = (source: string): string[] | null =>
    JSON.stringify(topicOf(source).checks[0]!.key).match(/"id":"\w+"/g);
  expect(idsIn(text.replaceAll("\n", "  \n"))).toEqual(idsIn(text));
});

test("audio plays, and video has its captions", () => {
  const course = courseOf({
    "t.md": '## A\n![Listen](a.mp3)\n## B\n![Watch](v.mp4)\n## C\n![Watch](v.mp4 "other.vtt")',
    "a.mp3": "a",
    "v.mp4": "v",
    "v.vtt": "\uFEFFWEBVTT\r\n",
    "v.de.vtt": "WEBVTT de",
    "other.vtt": "WEBVTT",
  });
  const { tasks } = course.topics[0]!;
  const [audio, beside, named] = tasks.map(({ text }) => createRenderer(course).block(text, "t"));
  expect(tasks.map(({ format }) => format)).toEqual(["audio", "video", "video"]);
  expect(audio).toContain(`<audio src="/media/${course.media["a.mp3"]}" aria-label="Listen" controls`);
  expect(beside).toContain(
    `${course.media["v.vtt"]}" srclang="en" default><track kind="captions" src="/media/${course.media["v.de.vtt"]}" srclang="de">`,
  );
  expect(named!.match(/<track[^>]+>/g)).toEqual([expect.stringContaining(course.media["other.vtt"]!)]);
});

test.each(["html", "no-such-language", ""])("code in %j stays text", (language) => {
  expect(
    createRenderer(courseOf({ "t.md": "x" })).block(`\`\`\`${language}\n<script>1</script>\n\`\`\``),
  ).not.toContain("<script");
});
