// Builds what the package ships: Next's standalone server and the bundled command.
import fs from "node:fs";
import { build as bundle } from "esbuild";
import { build } from "@/lib/cli/build";

const copy = (from: string, to: string): void =>
  fs.cpSync(from, `dist/web/${to}`, { recursive: true, dereference: true });

fs.rmSync("dist", { recursive: true, force: true });
await build({ PIPSUM_STANDALONE: "1" });

// By name, because Next's tracing can sweep up other files of the checkout, such as its data folder.
// Links are resolved, because npm drops them.
for (const name of ["server.js", ".next", "node_modules"]) copy(`.next/standalone/${name}`, name);
copy(".next/static", ".next/static");
for (const name of ["messages", "public"].filter((folder) => fs.existsSync(folder))) copy(name, name);
fs.writeFileSync("dist/web/package.json", JSON.stringify({ type: "module" }));
// Pipsum resizes no images, and sharp's binaries would tie the package to one system.
for (const name of ["sharp", "@img"])
  fs.rmSync(`dist/web/node_modules/${name}`, { recursive: true, force: true });

await bundle({
  entryPoints: ["lib/cli/main.ts"],
  outfile: "dist/cli/main.js",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  packages: "external",
});
