import { readSpreadsheet } from "../../files/spreadsheet.ts";
import { decodeText, unpacked } from "../../files/text.ts";
import type { CauseTable } from "../../inference/domain.ts";
import type { NetworkData } from "../../inference/network.ts";
import { extensionOf } from "../media.ts";
import type { Report } from "../problems.ts";
import { assemble } from "./assemble.ts";
import { readBif } from "./bif.ts";
import { readHugin } from "./hugin.ts";
import { readTable, type TableDomain } from "./table.ts";
import { readXmlNetwork } from "./xml-networks.ts";

export const MAX_DIAGNOSIS_MEGABYTES = 10;

const NETWORK_READERS = new Map([
  ["bif", readBif],
  ["net", readHugin],
  ["xmlbif", readXmlNetwork],
  ["bifxml", readXmlNetwork],
  ["xdsl", readXmlNetwork],
  ["xml", readXmlNetwork],
]);
const FORMATS = ["csv", "tsv", "xlsx", ...NETWORK_READERS.keys()];

export const FORMAT_ADVICE = `Save it as one of: ${FORMATS.join(", ")}.`;

const formatOf = (path: string): string => extensionOf(path.replace(/\.gz$/i, ""));

export const isDiagnosisFile = (path: string): boolean => FORMATS.includes(formatOf(path));

/** A table or a network, by the file's name. Throws a FileError. */
export function readDiagnosisFile(
  path: string,
  bytes: Uint8Array,
  causes: CauseTable["causes"] = "many",
  warn: Report["warning"] = () => {},
): TableDomain | NetworkData {
  const read = NETWORK_READERS.get(formatOf(path));
  if (!read) return readTable(readSpreadsheet(bytes, MAX_DIAGNOSIS_MEGABYTES), causes, warn);
  const text = decodeText(unpacked(bytes, MAX_DIAGNOSIS_MEGABYTES));
  // Weka saves XMLBIF as .bif.
  return assemble(/^\s*</.test(text) ? readXmlNetwork(text) : read(text));
}
