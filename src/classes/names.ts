import { z } from "zod";

/** The name of a person or a class, as one tidy line. */
export const nameSchema = z
  .string()
  .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim())
  .max(100, { error: "Use at most 100 characters", abort: true })
  .normalize()
  .regex(/[^\s\p{C}]/u, "Enter a name");
