import type pg from "pg";

/**
 * Prisma sends and reads times as UTC without saying so (prisma/prisma#28629), and both it and `pg` read only
 * ISO dates. A SET outranks whatever the server, the database, the role or the URL's `options` chose.
 * Compiling a query to machine code would take PostgreSQL longer than running any of Pipsum's.
 */
export async function applySessionSettings(client: pg.ClientBase): Promise<void> {
  await client.query("SET TimeZone = 'UTC'; SET DateStyle = 'ISO, MDY'; SET jit = off");
}
