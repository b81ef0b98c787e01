// The least that a move could cost: no framework, no sign-in and no game, only one read and one write.
import { randomUUID } from "node:crypto";
import http from "node:http";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });

await pool.query(`
  CREATE TABLE bare_table AS SELECT id, 0 AS revision, '{}'::jsonb AS state FROM generate_series(0, 999) id;
  ALTER TABLE bare_table ADD PRIMARY KEY (id);
  CREATE TABLE bare_log (id uuid PRIMARY KEY, body jsonb)`);

const READ = { name: "read", text: "SELECT revision, state FROM bare_table WHERE id = $1" };
const WRITE = {
  name: "write",
  text: `WITH moved AS (UPDATE bare_table SET revision = $2 + 1, state = $3 WHERE id = $1 RETURNING id)
    INSERT INTO bare_log SELECT $4, $3 FROM moved`,
};

http
  .createServer(async (request, response) => {
    let body = "";
    for await (const chunk of request) body += chunk;
    const id = request.url?.slice(1);
    const [table] = (await pool.query<{ revision: number }>({ ...READ, values: [id] })).rows;
    await pool.query({ ...WRITE, values: [id, table?.revision, body, randomUUID()] });
    response.end(JSON.stringify(table));
  })
  .listen(Number(process.env.PORT), "127.0.0.1", () => console.log("listening"));
