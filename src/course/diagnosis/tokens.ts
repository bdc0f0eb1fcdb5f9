import { FileError } from "../../files/file-error.ts";
import { countBreaks } from "../../files/text.ts";
import { quote } from "../problems.ts";

/** Reads BIF and NET a token at a time. A string keeps its quotes until `name` takes it. */
export class Tokens {
  /** That of the next token. */
  line = 1;
  next: string | undefined;
  readonly #matches: Iterator<RegExpMatchArray>;

  /** `pattern` captures a token, or matches what is to be skipped. Together, its matches cover all line breaks. */
  constructor(text: string, pattern: RegExp) {
    this.#matches = text.matchAll(pattern);
    this.#advance();
  }

  #advance(): void {
    this.line += countBreaks(this.next ?? "");
    for (;;) {
      const { done, value } = this.#matches.next();
      this.next = value?.[1];
      if (done || this.next !== undefined) return;
      this.line += countBreaks(value[0]);
    }
  }

  unexpected(wanted: string): FileError {
    const found = this.next === undefined ? "the file ends" : `found ${quote(this.next)}`;
    return new FileError(this.line, `Expected ${wanted}, but ${found}. Mend this line, or export the network again.`);
  }

  accept(token: string): boolean {
    const found = this.next?.toLowerCase() === token;
    if (found) this.#advance();
    return found;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected(`"${token}"`);
  }

  name(wanted = "a name"): string {
    const token = this.next;
    if (token === undefined || /^[{}();]$/.test(token)) throw this.unexpected(wanted);
    this.#advance();
    return token.replace(/^"(.*)"$/s, "$1").normalize();
  }

  /** Up to `end`, which is taken too. Any of `ignored` may stand between them. */
  names(end: string, ...ignored: string[]): string[] {
    const names: string[] = [];
    while (!this.accept(end)) if (!ignored.some((token) => this.accept(token))) names.push(this.name(`"${end}"`));
    return names;
  }

  skipPast(end: string): void {
    while (!this.accept(end)) {
      if (this.next === undefined) throw this.unexpected(`"${end}"`);
      this.#advance();
    }
  }
}
