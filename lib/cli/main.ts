import fs from "node:fs";
import path from "node:path";
import { program } from "commander";
import { isRefusal } from "@/lib/server/platform/http/refusal";
import { Problem } from "@/lib/server/platform/problem";
import { buildIfNeeded } from "./build";
import { backUp, resetPassword, restore } from "./data-commands";
import { isCheckout, version } from "./installation";
import { openPipsum } from "./open";
import { serve } from "./serve";
import { readSettings, SETTING_NAMES, type Settings } from "./settings";

function settings(): Settings {
  if (fs.existsSync(".env")) process.loadEnvFile(".env");
  return readSettings(process.env);
}

program
  .name("pipsum")
  .description("Classroom math practice with the dice games Sevens and Yacht")
  .version(version)
  .addHelpText(
    "after",
    `\nSettings are environment variables, described in docs/technicians/running.md:\n  ${SETTING_NAMES.join("\n  ")}`,
  );

program
  .command("start")
  .description("serve Pipsum to a classroom")
  .action(() => serve(settings(), "start"));

program
  .command("open")
  .description("serve Pipsum unless it is running, and open it in the browser")
  .action(() => openPipsum(settings()));

program
  .command("demo")
  .description("serve a made-up school, apart from the real data")
  .action(() => {
    const real = settings();
    return serve({ ...real, DATABASE_URL: undefined, DATA_DIR: path.join(real.DATA_DIR, "demo") }, "demo");
  });

program
  .command("backup")
  .description("write all data to one file, also while Pipsum is running")
  .argument("[file]", "a new file, or a folder to put it in (default: this folder)")
  .action((file?: string) => backUp(settings(), file));

program
  .command("restore")
  .description("load a backup, while Pipsum is stopped")
  .argument("<file>", "a backup from either kind of database")
  .option("--replace", "replace the data that the database holds", false)
  .action((file: string, { replace }: { replace: boolean }) => restore(settings(), file, replace));

program
  .command("reset-password")
  .description("print a link with which a teacher chooses a new password")
  .argument("<email>", "the teacher's email address")
  .action((email: string) => resetPassword(settings(), email));

if (isCheckout) {
  program
    .command("dev")
    .description("serve with hot reload")
    .action(() => serve(settings(), "dev"));
  program
    .command("build")
    .description("make the production build, if the sources have changed")
    .action(buildIfNeeded);
}

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof Problem || isRefusal(error) ? error.message : error);
  process.exit(1);
}
