import { spawnSync } from "node:child_process";

const CHECKS = {
  Formatting: "prettier --check --log-level warn .",
  Lint: "npm run -s lint",
  Types: "next typegen && tsc",
  Migrations: "npm run -s migration -- --check",
  "Unit and database tests": "npm run -s test:unit",
  "Browser tests": "npm run -s test:e2e",
};

const failed: string[] = [];
for (const [name, command] of Object.entries(CHECKS)) {
  console.log(`\n== ${name}`);
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0) failed.push(name);
}
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nAll checks passed.");
process.exit(failed.length > 0 ? 1 : 0);
