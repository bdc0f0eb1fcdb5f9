import { aiken } from "./aiken.ts";
import type { Format } from "./bank.ts";
import { gift } from "./gift/gift.ts";
import { moodleXml } from "./moodle/moodle-xml.ts";
import { spreadsheet } from "./spreadsheet/format.ts";

/** The surest signs come first: XML, then GIFT, then Aiken, then spreadsheets. */
export const formats: Format[] = [moodleXml, gift, aiken, spreadsheet];
