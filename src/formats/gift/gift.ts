import type { Format } from "../bank.ts";
import { toEntry } from "../moodle/entry.ts";
import { CATEGORY, splitBlocks } from "./blocks.ts";
import { readQuestion, splitTitle } from "./question.ts";

const ANSWERS = /(?<!\\)\{\s*(?:[=~]|#\s*[-=.\d]|(?:T|F|TRUE|FALSE)\s*[#}]|\d*:[A-Z_]+:)/i;
const TITLE = /^[ \t]*::.+::/m;
const AIKEN_KEY = /^ANSWER:\s*[A-Z]\s*$/m;

export const gift: Format = {
  name: "GIFT",
  claims: ({ head, path }) =>
    /\.gift$/i.test(path) ||
    (!/^\s*<[?!]|\0/.test(head) &&
      !AIKEN_KEY.test(head) &&
      (ANSWERS.test(head) || (TITLE.test(head) && head.includes("{")) || CATEGORY.test(head))),
  read: (files, { media }) => ({
    entries: files.flatMap((file) =>
      splitBlocks(file.text()).map(({ source, line, category }) => {
        const { name, rest } = splitTitle(source);
        return toEntry({ name, category, file: file.path, line }, () => readQuestion(rest), media);
      }),
    ),
    notes: [],
  }),
};
