import { z } from "zod";

// What many of the API's schemas are made of.

export const share = z.number().min(0).max(1);
export const time = z.number().describe("Milliseconds since 1970.");
export const named = z.object({ id: z.string(), title: z.string() });
export const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });
