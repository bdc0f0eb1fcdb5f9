// The library exports these, so they name none of Node's types: its users may not have those.

export interface ImportOptions {
  /** Of text files that have no byte order mark. By default UTF-8, or what an XML file declares. */
  encoding?: string;
  /** By default the source's own, or a guess from its text. */
  language?: string;
  title?: string;
  /** Told how many of the questions found have been converted and read back. */
  onProgress?(done: number, found: number): void;
}

export interface Skipped {
  name: string;
  reason: string;
  file?: string;
  line?: number;
  /** Its type is never imported. */
  unsupported?: true;
  /** The course has it already. */
  repeated?: true;
}

export interface ImportReport {
  found: number;
  imported: number;
  skipped: Skipped[];
  /** What changed on the way, and what to look at. */
  notes: string[];
  formats: string[];
}
