import type { Row } from "../../files/row.ts";

const MARK = String.raw`(?: ?(?:\d{1,2}|[a-j]))`;
const RIGHT = "correct|right|richtige?|korrekte?|bonne|correcte|correcta|correta";
const ANSWER = "answers?|response|antwort|reponse|respuesta|resposta|risposta";
const OPTION = "option|choice|alternative|answer option|answer choice|opcion|choix|opcao|alternativa|auswahl";

/** What a column holds, by its heading in lower case and without accents. The first that fits counts. */
const HEADINGS = {
  question:
    "questions?(?: ?text| stem)?|stem|prompt|term|front|frage(?:text)?|pregunta|enonce|enunciado|pergunta|domanda",
  name: "name|title|question ?(?:name|title)|titel|titre|titulo",
  category:
    "(?:sub ?)?(?:category|topic)|chapter|unit|section|subject|lesson|thema|kategorie|kapitel|tema|categoria|categorie|theme|chapitre",
  wrong: `(?:wrong|incorrect|distractors?|falsche?|mauvaise)(?: (?:${ANSWER}|${OPTION}))?${MARK}?|(?:${ANSWER}) incorrecta${MARK}?`,
  answer: `(?:${RIGHT})(?: ?(?:${ANSWER}|${OPTION}))?|(?:${ANSWER})(?: (?:${RIGHT}|key))?|key|definition|back|losung`,
  list: "options|choices|answer (?:options|choices)|opciones",
  option: `[a-j]|(?:${OPTION})(?:${MARK})?`,
  /** Options beside a column of right answers, and otherwise right answers themselves. */
  numbered: `(?:${ANSWER})${MARK}`,
  hint: `(?:hint|hinweis|tipp|pista|indice)${MARK}?`,
  solution:
    "(?:answer )?explanation|solution|(?:general )?feedback|rationale|erklarung|explicacion|explication|solucion",
  type: "(?:question ?)?type|typ|tipo",
};
const PATTERNS = Object.entries(HEADINGS).map(([role, words]) => [role as Role, new RegExp(`^(?:${words})$`)] as const);
const ROWS_ABOVE_HEADER = 20;

type Role = keyof typeof HEADINGS;
export type Columns = Record<Role, number[]>;

/** Quiz sites' templates add advice: "Answer 1 - max 75 characters", "Correct answer(s)". */
const fold = (heading: string): string =>
  heading
    .slice(0, 200)
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|(?:\(|\s[-–]\s|\n).*/gsu, "")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();

/** The first row that names a question and its answer or options. Title rows may stand above it. */
export function findHeader(rows: Row[]): { columns: Columns; header: Row; body: Row[] } | undefined {
  for (const [at, header] of rows.slice(0, ROWS_ABOVE_HEADER).entries()) {
    const roles = header.cells.map(fold).map((heading) => PATTERNS.find(([, words]) => words.test(heading))?.[0]);
    const columns = Object.fromEntries(
      PATTERNS.map(([role]) => [role, roles.flatMap((found, column) => (found === role ? [column] : []))]),
    ) as Columns;
    const areOptions = columns.option.length === 0 && columns.answer.length > 0;
    columns[areOptions ? "option" : "answer"].push(...columns.numbered);
    // A choice's letter is its place, so lettered columns go by their headings.
    columns.option.sort((a, b) =>
      fold(header.cells[a]!).localeCompare(fold(header.cells[b]!), "en", { numeric: true }),
    );
    if (columns.question.length > 0 && columns.answer.length + columns.option.length + columns.list.length > 0)
      return { columns, header, body: rows.slice(at + 1) };
  }
  return undefined;
}
