import path from "node:path";
import { program } from "commander";
import { Problem } from "@/lib/server/problem";
import { buildIfNeeded } from "./build";
import { isCheckout, version } from "./installation";
import { serve } from "./serve";
import { readSettings, SETTING_NAMES, type Settings } from "./settings";

const settings = (): Settings => readSettings(process.env);

program
  .name("pipsum")
  .description("Classroom math practice with the dice games Sevens and Yacht")
  .version(version)
  .addHelpText(
    "after",
    `\nSettings are environment variables, described in docs/running.md:\n  ${SETTING_NAMES.join("\n  ")}`,
  );

program
  .command("start")
  .description("serve Pipsum to a classroom")
  .action(() => serve(settings(), "start"));

program
  .command("demo")
  .description("serve a made-up school, apart from the real data")
  .action(() => {
    const real = settings();
    return serve({ ...real, DATABASE_URL: undefined, DATA_DIR: path.join(real.DATA_DIR, "demo") }, "demo");
  });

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
  console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
