import { deserialize, serialize } from "node:v8";
import { deflateSync, inflateSync } from "node:zlib";
import type { Attempt, Trail, Viewing } from "../../insights/ledger.ts";
import { getOrCreate } from "../../teaching/collections.ts";

// Rows are stored as runs of numbers, with each string once, which is many times quicker to read than objects are.

interface Packed {
  rest: Omit<Trail, "attempts" | "viewings">;
  values: unknown[];
  attempts: Float64Array;
  viewings: Float64Array;
}

export function packTrail({ attempts, viewings, ...rest }: Trail): Buffer {
  const places = new Map<unknown, number>();
  const next = (): number => places.size;
  function pack<Row extends Attempt | Viewing>(rows: Row[], valuesOf: (row: Row) => unknown[]): Float64Array {
    const numbers: number[] = [];
    for (const row of rows) {
      numbers.push(row.event, row.at, row.ms);
      for (const value of valuesOf(row)) numbers.push(getOrCreate(places, value, next));
    }
    return Float64Array.from(numbers);
  }
  const bytes = serialize({
    rest,
    attempts: pack(attempts, (a) => [a.topic, a.question, a.version, a.purpose, a.right, a.answer, a.locale, a.repeat]),
    viewings: pack(viewings, (v) => [v.topic, v.task, v.probability, v.suggested, v.options, v.repeat]),
    values: [...places.keys()],
  } satisfies Packed);
  // A class's trails are written in one transaction, which learners wait for.
  return deflateSync(bytes, { level: 1 });
}

export function unpackTrail(bytes: Buffer): Trail {
  const { rest, values, attempts, viewings }: Packed = deserialize(inflateSync(bytes));
  function unpack<Row>(numbers: Float64Array, read: (number: () => number, value: () => never) => Row): Row[] {
    let at = 0;
    const number = (): number => numbers[at++]!;
    const value = (): never => values[number()] as never;
    const rows: Row[] = [];
    while (at < numbers.length) rows.push(read(number, value));
    return rows;
  }
  return {
    ...rest,
    attempts: unpack<Attempt>(attempts, (number, value) => ({
      event: number(),
      at: number(),
      ms: number(),
      topic: value(),
      question: value(),
      version: value(),
      purpose: value(),
      right: value(),
      answer: value(),
      locale: value(),
      repeat: value(),
    })),
    viewings: unpack<Viewing>(viewings, (number, value) => ({
      event: number(),
      at: number(),
      ms: number(),
      topic: value(),
      task: value(),
      probability: value(),
      suggested: value(),
      options: value(),
      repeat: value(),
    })),
  };
}
