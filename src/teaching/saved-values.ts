import { z } from "zod";

// What the parts of a model file are made of.

const MOST_ENTRIES = 500_000;

export const name = z.string().max(2000);
export const list = <Item extends z.ZodType>(item: Item, most = MOST_ENTRIES): z.ZodType<z.output<Item>[]> =>
  z
    .array(z.unknown())
    .max(most)
    .pipe(z.array(item) as z.ZodType<z.output<Item>[], unknown[]>);
