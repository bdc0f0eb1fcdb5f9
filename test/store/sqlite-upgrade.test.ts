import { test } from "vitest";
import { expectWhole, releasedFolder } from "./released.ts";

test("a folder that the last release wrote opens whole, and its learners go on", () => expectWhole(releasedFolder()));
