import { spawnSync } from "node:child_process";
import { installBrowserIfNeeded } from "./browser";

installBrowserIfNeeded();
const playwright = ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, playwright, { stdio: "inherit" }).status ?? 1);
