import { aiken } from "./aiken.ts";
import type { Format } from "./bank.ts";
import { gift } from "./gift/gift.ts";
import { moodleXml } from "./moodle/moodle-xml.ts";
import { qti1 } from "./qti/v1/format.ts";
import { qti2 } from "./qti/v2/format.ts";
import { spreadsheet } from "./spreadsheet/format.ts";

/** The surest signs come first: XML, then GIFT, then Aiken, then spreadsheets. */
export const formats: Format[] = [qti1, qti2, moodleXml, gift, aiken, spreadsheet];
