#!/usr/bin/env node
import fs from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Pipsum needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// A checkout runs its sources. The package holds only what was built from them.
if (fs.existsSync(new URL("../lib/cli/main.ts", import.meta.url))) {
  const { runCommand } = await import("../tools/scripts/checkout.js");
  await runCommand();
} else {
  await import("../dist/cli/main.js");
}
