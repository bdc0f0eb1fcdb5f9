import { isDeepStrictEqual } from "node:util";
import type { Compilable, CompiledQuery } from "kysely";
import { getOrCreate } from "../teaching/collections.ts";
import type { Db } from "./tables.ts";

/**
 * Building a query costs more than running it, so those that every step needs are built once for each database, and
 * each number of values. The arguments, with any lists spread out, must be the query's only values, in its order.
 */
export function prepared<Args extends unknown[], Row>(
  build: (db: Db, ...args: Args) => Compilable<Row>,
): (db: Db, ...args: Args) => Promise<Row[]> {
  const byDatabase = new WeakMap<object, Map<number, CompiledQuery<Row>>>();
  return async (db, ...args) => {
    const parameters = ([] as unknown[]).concat(...args);
    const queries = getOrCreate(byDatabase, db.getExecutor().adapter, () => new Map<number, CompiledQuery<Row>>());
    const query = getOrCreate(queries, parameters.length, () => {
      const compiled = build(db, ...args).compile();
      if (isDeepStrictEqual(compiled.parameters, parameters)) return compiled;
      throw new Error(`The values of this query are not its arguments: ${compiled.sql}`);
    });
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
