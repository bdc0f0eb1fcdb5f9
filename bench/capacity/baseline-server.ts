import { parseArgs } from "node:util";
import Fastify from "fastify";
import { sql } from "kysely";
import { openSqlite } from "../../src/store/sqlite.ts";

// The least that a server could do for an answer, with our driver, pragmas and statement cache. It is started and
// announces itself as `tutorloop serve` does.

const { values } = parseArgs({ options: { data: { type: "string" } }, strict: false });
const db = openSqlite(values.data as string).writers[0]!;
await sql`create table learners (id integer primary key, name text)`.execute(db);
await sql`create table answers (learner integer, json text)`.execute(db);
await sql`with recursive ids (id) as (select 0 union all select id + 1 from ids where id < 9999)
  insert into learners select id, 'Learner' from ids`.execute(db);

const app = Fastify();
app.post<{ Params: { id: string } }>("/answers/:id", ({ params: { id }, body }) =>
  db.transaction().execute(async (trx) => {
    const { rows } = await sql`select name from learners where id = ${id}`.execute(trx);
    await sql`insert into answers values (${id}, ${JSON.stringify(body)})`.execute(trx);
    return rows[0];
  }),
);
console.log(`${await app.listen({ host: "127.0.0.1", port: 0 })}\nPress Ctrl+C to stop.`);
