// The only user of Prisma's wasm schema engine. The native one is a download, which schools block.
import fs from "node:fs";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import pg from "pg";

export interface SchemaFile {
  path: string;
  content: string;
}

interface Bindings extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  SchemaEngine: typeof SchemaEngine;
}

const BINDINGS = "@prisma/schema-engine-wasm/schema_engine_bg";
const CHAR = 18;
/** adapter-pg rejects the catalog's types "char" and name, and their arrays, so they pass as text. */
const AS_TEXT: Record<number, number> = { [CHAR]: 25, 19: 25, 1002: 1009, 1003: 1009 };

export function readSchema(root: string): SchemaFile[] {
  const folder = path.join(root, "prisma");
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".prisma"))
    .sort()
    .map((name) => ({ path: name, content: fs.readFileSync(path.join(folder, name), "utf8") }));
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const bindings = (await import(BINDINGS)) as Bindings;
  const wasm = fs.readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve(BINDINGS)));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  return bindings.SchemaEngine;
}

function catalogAdapter(pool: pg.Pool): PrismaPg {
  let lastTypes: number[] = [];
  const query = pool.query.bind(pool);
  const queryAsText = async (config: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> => {
    const parsers = config.types ?? pg.types;
    const getTypeParser = (type: number): unknown => parsers.getTypeParser(AS_TEXT[type] ?? type, "text");
    const result = await query({ ...config, types: { getTypeParser } as pg.CustomTypesConfig }, values);
    lastTypes = result.fields.map((field) => field.dataTypeID);
    for (const field of result.fields) field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };
  const factory = new PrismaPg(Object.assign(pool, { query: queryAsText }));
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (sql) => {
      const result = await queryRaw(sql);
      const columnTypes = result.columnTypes.map((type, i) =>
        lastTypes[i] === CHAR ? ColumnTypeEnum.Character : type,
      );
      return { ...result, columnTypes };
    };
    return adapter;
  };
  return factory;
}

/** The SQL that would bring the database at `url` to the schema, or null when they agree. */
export async function schemaDiff(url: string, files: SchemaFile[]): Promise<string | null> {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  try {
    const engine = await (
      await loadEngine()
    ).new(
      { datamodels: files.map((file) => [file.path, file.content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(catalogAdapter(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await pool.end();
  }
}
