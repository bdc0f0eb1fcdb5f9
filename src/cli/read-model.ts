import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TutorError } from "../error.ts";
import { type ModelFile, parseModelFile } from "../teaching/model-file.ts";

const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

export async function readModelFile(path: string): Promise<ModelFile> {
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch((error: Error) => {
    const choices = "Give simulated, none, a class's code or a model file.";
    throw new TutorError("not-found", `Cannot read the model ${path}: ${error.message}. ${choices}`);
  });
  if (bytes.length > MOST_BYTES) throw new TutorError("too-large", `${path} is over a model's ${MOST_MEGABYTES} MB.`);
  try {
    return parseModelFile(JSON.parse(legacyHookDecode(bytes, "utf-8")));
  } catch (error) {
    const cause =
      error instanceof TutorError
        ? error.message
        : `This is not whole JSON: ${(error as Error).message}. Write it again with "tutorloop export model".`;
    throw new TutorError("invalid", `${path}: ${cause}`);
  }
}
