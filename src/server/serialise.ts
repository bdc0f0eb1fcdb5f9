import type { FastifySerializerCompiler } from "fastify";
import { z } from "zod";

/** For the busiest routes. It checks a reply, and strips what the schema does not name, by code made for that schema. */
export const compileSerialiser: FastifySerializerCompiler<unknown> = ({ schema }) => {
  let compiled: z.ZodType | undefined;
  return (reply) => {
    compiled ??= z.compile(schema as z.ZodType, { strict: true });
    return JSON.stringify(compiled.parse(reply));
  };
};
