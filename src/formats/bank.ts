import type { QuestionDraft } from "../course/write.ts";
import type { Source } from "./source.ts";

/** What a format makes of its files, before anything is decided about topics, file names or ids. */
export interface Bank {
  title?: string;
  /** Only where the source states it. */
  language?: string;
  /** One for each question found, in the source's order. */
  entries: Entry[];
  /** What the teacher should know about the whole, such as a quiz that draws on a bank which is not here. */
  notes: string[];
}

export interface Origin {
  /** Plain text: the source's name for it, or "". */
  name: string;
  /** Plain titles, outermost first, without the product's own levels (`$course$/top`). May be empty. */
  category: string[];
  file: string;
  line?: number;
  /** What changed on the way. */
  notes?: string[];
}

/** All of its prose is Markdown. */
export type BankQuestion = Omit<QuestionDraft, "id" | "title">;

export type Content =
  /** `text` stands above the steps. Most questions are one step, and have none. */
  | { type: "exercise"; steps: BankQuestion[]; text?: string }
  /** A description, which asks nothing. It counts as found and as imported. */
  | { type: "page"; text: string }
  /** The reason is a sentence. `unsupported` marks a type that is never imported, such as an essay, and `repeated` a copy. */
  | { type: "skip"; reason: string; unsupported?: true; repeated?: true };

export type Entry = Origin & Content;

/** Figures and recordings, by path from the course's folder. The HTML converter fills it. */
export type Media = Map<string, Buffer>;

export interface BankFile {
  path: string;
  /** The first 64,000 characters, with `\n` line ends and no byte order mark. Bytes that are no text are U+FFFD. */
  head: string;
  bytes(): Buffer;
  /** In the encoding that was asked for, with `\n` line ends. Throws a FileError. */
  text(): string;
}

export interface Reading {
  /** Every file, claimed or not, for a package's figures. */
  source: Source;
  media: Media;
}

export interface Format {
  /** As users know it. */
  name: string;
  /** A file goes to the first format that claims it. Judge by `head`, not by the name. */
  claims(file: BankFile): boolean;
  /** Called once, with all that it claimed. A bad question is a skip; throw a TutorError only for a whole file. */
  read(files: BankFile[], reading: Reading): Bank;
}
