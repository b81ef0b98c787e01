// Builds what the package and the downloads ship: Next's standalone server and the command, each with all that it needs.
import fs from "node:fs";
import { build as bundle } from "esbuild";
import { build } from "@/lib/cli/build";
import { READER_THREAD } from "@/lib/server/roster/read-aside";
import { FOR_NODE } from "./for-node";

// Links are resolved, because npm and zip files drop them. On newer Nodes cpSync leaves them (nodejs/node#59168).
const copy = (from: string, to: string): Promise<void> =>
  fs.promises.cp(from, `dist/${to}`, { recursive: true, dereference: true });

fs.rmSync("dist", { recursive: true, force: true });
await build({ PIPSUM_STANDALONE: "1" });

// By name, because Next's tracing can sweep up other files of the checkout, such as its data folder.
for (const name of ["server.js", ".next", "node_modules"])
  await copy(`.next/standalone/${name}`, `web/${name}`);
for (const name of [".next/static", READER_THREAD, "messages", "public"].filter(fs.existsSync))
  await copy(name, `web/${name}`);
fs.writeFileSync("dist/web/package.json", JSON.stringify({ type: "module" }));
// Pipsum resizes no images, and sharp's binaries would tie the package to one system.
for (const name of ["sharp", "@img"])
  fs.rmSync(`dist/web/node_modules/${name}`, { recursive: true, force: true });

await bundle({ ...FOR_NODE, entryPoints: ["lib/cli/main.ts"], outfile: "dist/cli/main.js" });
// PGlite loads these from beside its code.
for (const name of ["pglite.wasm", "pglite.data", "initdb.wasm"])
  await copy(`node_modules/@electric-sql/pglite/dist/${name}`, `cli/${name}`);
