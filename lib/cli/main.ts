import fs from "node:fs";
import path from "node:path";
import { program } from "commander";
import { isRefusal } from "@/lib/server/platform/http/refusal";
import { Problem } from "@/lib/server/platform/problem";
import { buildIfNeeded } from "./build";
import { backUp, resetPassword, restore } from "./data-commands";
import { importCommand, type ImportFlags } from "./import-command";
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

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command("import")
  .description("bring in a whole school's classes, students and teachers, also while Pipsum is running")
  .argument("<file>", "a OneRoster or School Data Sync export, as a folder or a zip, or a spreadsheet")
  .option("--dry-run", "say what would change, and change nothing")
  .option("--confirm", "go ahead although many enrollments end, as in a new year")
  .option("--add-only", "end no enrollment, for a file that lists only part of the school")
  .option("--school <name>", "only this school; may be repeated", gather)
  .option("--grade <grade>", "only classes of this grade; may be repeated", gather)
  .option("--class <name>", "only this class; may be repeated", gather)
  .option("--unsure <answer>", "take a child who may already be in Pipsum as the same, or as new")
  .option("--domain <domain>", "complete teachers' user names to email addresses")
  .option("--time-zone <zone>", "of new classes (default: that of most classes, or this computer's)")
  .option("--encoding <name>", "of the files, if not utf-8")
  .action((file: string, flags: ImportFlags) => importCommand(settings(), file, flags));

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
