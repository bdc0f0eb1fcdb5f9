export type Column = keyof typeof HEADINGS;

/** Without case, accents, spaces or punctuation. Where a file has two headings for one column, the earlier here wins. */
const HEADINGS = {
  first: "firstname givenname givennames forename first vorname prenom nombre",
  last: "lastname surname familyname last nachname nomdefamille apellido apellidos apellidoss",
  name: "fullname studentname learnername name sortablename student learner pupil nom nombrecompleto",
  email: "email emailaddress studentemail mail emailadresse adressedecourriel courriel correo direcciondecorreo",
  studentId:
    "sisuserid sisid idnumber studentid studentnumber studentno matrikelnummer idnummer numerodidentification numerodeid id",
  lmsId: "canvasuserid canvasid",
  login: "sisloginid loginid username login",
  section: "section sections sectionname group groups group1 period gruppe gruppen groupe groupes grupo grupos",
};

export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Column → its place in the row. It is undefined for a row that names no column of names. */
export function readHeader(cells: string[]): Map<Column, number> | undefined {
  const headings = cells.map(plain);
  // In Canvas's gradebook, "ID" is Canvas's own, and "Student" is the name.
  const isCanvas = headings[0] === "student" && headings[1] === "id" && headings.includes("section");
  if (isCanvas) headings[1] = "canvasid";
  const columns = new Map<Column, number>();
  for (const [column, known] of Object.entries(HEADINGS) as [Column, string][]) {
    const heading = known.split(" ").find((heading) => headings.includes(heading));
    if (heading) columns.set(column, headings.indexOf(heading));
  }
  // Beside "Vorname" or "Prénom", "Name" or "Nom" is the surname. "Nombre" alone is the whole name.
  const [first, last, name] = [columns.get("first"), columns.get("last"), columns.get("name")];
  if (first !== undefined && last !== undefined) columns.delete("name");
  else if (
    first !== undefined &&
    name !== undefined &&
    ["name", "nom"].includes(headings[name]!) &&
    headings[first] !== "firstname"
  ) {
    columns.set("last", name).delete("name");
  }
  return (first ?? last ?? name) === undefined ? undefined : columns;
}
