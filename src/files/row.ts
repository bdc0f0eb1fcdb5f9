export interface Row {
  /** Where it starts in a text file, or its number in a workbook. */
  line: number;
  /** Trimmed. A row may be shorter than the header. */
  cells: string[];
}
