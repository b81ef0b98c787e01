import fs from "node:fs";
import path from "node:path";
import { program } from "commander";
import { readMigrations } from "@/lib/server/platform/database/migrations";
import { createInMemory } from "@/lib/server/testing/create-database";
import { readSchema, schemaDiff } from "./schema-diff";

program
  .name("npm run migration --")
  .argument("[name]", "write a migration of this name for what has changed in the schema")
  .option("--check", "fail if the migrations do not add up to the schema")
  .parse();
const [name = ""] = program.args;
const { check } = program.opts<{ check?: boolean }>();
if (!check && !/^[\w-]+$/.test(name))
  program.error("Give the migration a name such as add-seats, or pass --check.");

const database = await createInMemory(readMigrations("."));
const sql = await schemaDiff(database.url, readSchema(".")).finally(() => database.close());

if (sql === null) {
  console.log("The migrations match the schema.");
} else if (check) {
  program.error(`The schema has changes that no migration makes. Run: npm run migration -- NAME\n\n${sql}`);
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = path.join("prisma", "migrations", `${stamp}_${name.replaceAll("-", "_")}`);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}`);
}
