import pg from "pg";
import { quoted } from "./tables";

interface Enum {
  name: string;
  labels: string[];
  columns: { table: string; name: string; byDefault: string | null }[];
}

/**
 * Before version 17, PostgreSQL lets no transaction use a value that it has added to an enum, and a restore is one
 * transaction. An enum that is made with all its values has no such limit. Call this while the tables are empty.
 */
export async function remakeEnums(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<Enum>(`
    SELECT typname AS name,
      (SELECT json_agg(enumlabel ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = pg_type.oid) AS labels,
      (SELECT coalesce(json_agg(json_build_object('table', relname, 'name', attname, 'byDefault', pg_get_expr(adbin, adrelid))), '[]')
        FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid AND relkind = 'r'
        LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE atttypid = pg_type.oid) AS columns
    FROM pg_type WHERE typtype = 'e' AND pg_type_is_visible(oid)`);
  for (const { name, labels, columns } of rows) {
    const type = quoted(name);
    await client.query(`ALTER TYPE ${type} RENAME TO replaced_enum`);
    await client.query(`CREATE TYPE ${type} AS ENUM (${labels.map(pg.escapeLiteral).join(", ")})`);
    for (const { table, name: columnName, byDefault } of columns) {
      const column = quoted(columnName);
      const changes = ["DROP DEFAULT", `TYPE ${type} USING ${column}::text::${type}`];
      if (byDefault) changes.push(`SET DEFAULT ${byDefault}`);
      await client.query(
        `ALTER TABLE ${quoted(table)} ${changes.map((change) => `ALTER ${column} ${change}`).join(", ")}`,
      );
    }
    await client.query("DROP TYPE replaced_enum");
  }
}
