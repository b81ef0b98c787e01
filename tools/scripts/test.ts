import { exec, spawnSync } from "node:child_process";

/** These run together, because each keeps only one core busy. */
const SOURCE_CHECKS = {
  Formatting: "prettier --check --log-level warn .",
  Lint: "npm run -s lint",
  Types: "next typegen && tsc",
  Migrations: "npm run -s migration -- --check",
};

const SUITES = {
  "Unit and database tests": "npm run -s test:unit",
  "Browser tests": "npm run -s test:e2e",
};

const failed: string[] = [];

function check([name, command]: [string, string]): Promise<void> {
  return new Promise((resolve) => {
    exec(command, (error, stdout, stderr) => {
      process.stdout.write(`\n== ${name}\n${stdout}${stderr}`);
      if (error) failed.push(name);
      resolve();
    });
  });
}

await Promise.all(Object.entries(SOURCE_CHECKS).map(check));
for (const [name, command] of Object.entries(SUITES)) {
  console.log(`\n== ${name}`);
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0) failed.push(name);
}
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nAll checks passed.");
process.exit(failed.length > 0 ? 1 : 0);
