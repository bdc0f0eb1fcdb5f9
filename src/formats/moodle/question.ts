import { posix } from "node:path";
import { select, type XmlElement } from "../../files/xml.ts";
import { readCloze } from "./cloze.ts";
import { answersOf, flagAt, richOf, textAt } from "./elements.ts";
import {
  type Dataset,
  type Field,
  gapMark,
  isRight,
  type MoodleQuestion,
  Refusal,
  type Rich,
  type Units,
} from "./model.ts";
import { numberIn } from "./numbers.ts";
import { readTags } from "./tags.ts";
import { trueOrFalse } from "./true-false.ts";

type Reader = (question: XmlElement, text: Rich) => Pick<MoodleQuestion, "body"> & Partial<MoodleQuestion>;

const choice = (question: XmlElement, text: Rich, single = flagAt(question, "single", true)): Field => ({
  kind: "choice",
  answers: answersOf(question, text),
  single,
  shuffle: flagAt(question, "shuffleanswers", true),
  allOrNothing: readTags(question).allOrNothing,
});

const number = (question: XmlElement, text: Rich): Field => ({
  kind: "number",
  answers: answersOf(question, text),
  units: unitsOf(question),
});

function unitsOf(question: XmlElement): Units | undefined {
  const list = select(question, "units", "unit")
    .map((unit) => ({ name: textAt(unit, "unit_name"), multiplier: numberIn(textAt(unit, "multiplier") || "1") }))
    .filter(({ name }) => name);
  return list.length > 0 ? { list, required: flagAt(question, "unitgradingtype", false) } : undefined;
}

const datasetsOf = (question: XmlElement): Dataset[] =>
  select(question, "dataset_definitions", "dataset_definition").map((dataset) => ({
    name: textAt(dataset, "name"),
    min: textAt(dataset, "minimum"),
    max: textAt(dataset, "maximum"),
    decimals: Number(textAt(dataset, "decimals")) || 0,
    values: select(dataset, "dataset_items", "dataset_item")
      .sort((a, b) => Number(textAt(a, "number")) - Number(textAt(b, "number")))
      .map((item) => textAt(item, "value")),
  }));

const truefalse: Reader = (question, text) => {
  const answers = answersOf(question, text);
  // Where the answers are not called true and false, Moodle takes the first for true.
  const [onTrue, onFalse] = /^false$/i.test(answers[0]?.text ?? "") ? [answers[1], answers[0]] : answers;
  const isTrue = onTrue !== undefined && isRight(onTrue);
  if (isTrue === (onFalse !== undefined && isRight(onFalse)))
    throw new Refusal("Exactly one of true and false must have full marks.");
  const body = trueOrFalse(isTrue, onTrue?.feedback, onFalse?.feedback);
  return { body };
};

/** `[[2]]` in the text is a gap whose answer is the second word. The other words of its group are the wrong choices. */
const missingWords =
  (tag: string): Reader =>
  (question, around) => {
    const words = select(question, tag).map((word) => ({
      ...richOf(word, { ...around, format: "auto" }),
      group: textAt(word, "group") || "1",
    }));
    const shuffle = flagAt(question, "shuffleanswers", true);
    const fields: Field[] = [];
    const text = around.text.replace(/\[\[(\d+)\]\]/g, (mark, place: string) => {
      const right = words[Number(place) - 1];
      if (!right) throw new Refusal(`The gap ${mark} has no word of that number.`);
      const group = new Map(words.filter((word) => word.group === right.group).map((word) => [word.text, word]));
      const answers = [...group.values()].map((word) => ({ ...word, fraction: Number(word.text === right.text) }));
      return gapMark(fields.push({ kind: "choice", answers, single: true, shuffle }) - 1);
    });
    if (fields.length === 0) throw new Refusal("It has no gap. Write one as [[1]].");
    return { text: { ...around, text }, body: { kind: "gaps", fields } };
  };

const cloze: Reader = (_, around) => {
  const { text, fields } = readCloze(around);
  const [only, ...others] = fields;
  // A gap takes one choice, so tick boxes go below the text.
  if (only?.kind === "choice" && !only.single && others.length === 0)
    return { text: { ...text, text: text.text.replace(gapMark(0), "") }, body: only };
  return { text, body: { kind: "gaps", fields } };
};

const matching: Reader = (question, text) => ({
  body: {
    kind: "matching",
    pairs: select(question, "subquestion").map((pair) => ({
      left: richOf(pair, text),
      right: richOf(select(pair, "answer")[0], { ...text, format: "auto" }),
    })),
  },
});

const calculated: Reader = (question, text) => ({ body: number(question, text), datasets: datasetsOf(question) });

const readers = new Map<string, Reader>(
  Object.entries({
    multichoice: (question, text) => ({ body: choice(question, text) }),
    multichoiceset: (question, text) => ({ body: { ...choice(question, text, false), allOrNothing: true } }),
    truefalse,
    shortanswer: (question, text) => ({
      body: {
        kind: "text",
        answers: answersOf(question, text),
        exactCase: flagAt(question, "usecase", false),
        written: readTags(question).written,
      },
    }),
    numerical: (question, text) => ({ body: number(question, text) }),
    matching,
    match: matching,
    ddmatch: matching,
    gapselect: missingWords("selectoption"),
    ddwtos: missingWords("dragbox"),
    ordering: (question, text) => ({ body: { kind: "ordering", items: answersOf(question, text) } }),
    cloze,
    multianswer: cloze,
    calculated,
    calculatedsimple: calculated,
    calculatedmulti: (question, text) => ({ body: choice(question, text), datasets: datasetsOf(question) }),
    description: () => ({ body: { kind: "description" } }),
  } satisfies Record<string, Reader>),
);

function unsupported(type: string): Refusal {
  if (type === "essay") return new Refusal("An essay or an upload cannot be marked automatically.", true);
  if (/^dd(imageortext|marker)$/.test(type)) return new Refusal("It is answered by placing things on an image.", true);
  if (type.startsWith("random")) return new Refusal("It only draws other questions from a category.", true);
  return new Refusal(`Moodle's question type “${type}” is not supported.`, true);
}

/** Moodle 1.9 kept a question's one image outside its text. */
function withOldImage(question: XmlElement, rich: Rich): Rich {
  const [address, data] = [textAt(question, "image"), textAt(question, "image_base64")];
  if (!address) return rich;
  const name = data ? posix.basename(address) : address;
  const files = data ? new Map([...(rich.files ?? []), [name, Buffer.from(data, "base64")]]) : rich.files;
  return { ...rich, files, text: `${rich.text}<p><img src="${encodeURI(name)}"></p>` };
}

export function readQuestion(question: XmlElement, type: string): MoodleQuestion {
  const reader = readers.get(type);
  if (!reader) throw unsupported(type);
  const text = withOldImage(question, richOf(select(question, "questiontext")[0], { text: "", format: "auto" }));
  const richAt = (tag: string): Rich => richOf(select(question, tag)[0], text);
  return {
    text,
    generalFeedback: richAt("generalfeedback"),
    combined: { right: richAt("correctfeedback"), wrong: richAt("incorrectfeedback") },
    hints: select(question, "hint").map((hint) => richOf(hint, text)),
    rules: readTags(question).rules,
    ...reader(question, text),
  };
}
