import fs from "node:fs";
import path from "node:path";
import { json } from "node:stream/consumers";
import { checkExportSize, isExportFile } from "@/lib/roster/school/read-export";
import { CHANGE_WORDS } from "@/lib/roster/school/words";
import { findAddresses } from "@/lib/server/platform/http/find-addresses";
import { Problem } from "@/lib/server/platform/problem";
import type { ImportReport, SchoolImport } from "@/lib/server/school/import-school";
import { asTyped, runErrand } from "./data-commands";
import type { Settings } from "./settings";

export interface ImportFlags extends Pick<
  SchoolImport,
  "dryRun" | "confirm" | "addOnly" | "unsure" | "encoding" | "domain" | "timeZone"
> {
  school?: string[];
  grade?: string[];
  class?: string[];
}

function filesAt(typed: string): SchoolImport["files"] {
  const target = asTyped(typed);
  try {
    const paths = fs.statSync(target).isDirectory()
      ? fs
          .readdirSync(target)
          .filter(isExportFile)
          .map((name) => path.join(target, name))
      : [target];
    if (paths.length === 0)
      throw new Error("It has no OneRoster or School Data Sync files, such as users.csv or Student.csv.");
    checkExportSize(paths.reduce((sum, file) => sum + fs.statSync(file).size, 0));
    return paths.map((file) => ({ name: path.basename(file), base64: fs.readFileSync(file, "base64") }));
  } catch (error) {
    throw new Problem(`${target} cannot be imported. ${(error as Error).message}`);
  }
}

function print(report: ImportReport & { address: string }, dryRun = false): void {
  const { format, classes, students, teachers, changes, counts, questions, needsConfirming, leaving } =
    report;
  const lines = [
    `${format}. ${changes === 0 ? "Nothing to change." : dryRun ? "Nothing was changed. It would make these changes:" : "Done:"}`,
    ...Object.entries(CHANGE_WORDS).flatMap(([key, words]) =>
      counts[key as keyof typeof counts] ? `  ${words}: ${counts[key as keyof typeof counts]}` : [],
    ),
    ...report.notes,
    ...questions.map(
      ({ where, name, candidates }) =>
        `Unsure: ${where}, ${name}, may be ${candidates.map((each) => `${each.name} in ${each.className}`).join(" or ")}.`,
    ),
    ...(dryRun && needsConfirming
      ? [`It would end the enrollments of ${leaving} children, so it needs --confirm.`]
      : []),
    ...report.invitations.map(({ email, path: link }) => `Invitation for ${email}: ${report.address}${link}`),
  ];
  console.log(lines.join("\n"));
  console.log(
    JSON.stringify({
      classes,
      students,
      teachers,
      changes,
      ...counts,
      unsure: questions.length,
      needsConfirming,
    }),
  );
}

export async function importCommand(
  settings: Settings,
  typed: string,
  { school, grade, class: classes, ...flags }: ImportFlags,
): Promise<void> {
  const input: SchoolImport = { ...flags, classes, schools: school, grades: grade, files: filesAt(typed) };
  const { classroom, thisComputer } = findAddresses(settings);
  process.env.PIPSUM_ADDRESS = classroom ?? thisComputer;
  await runErrand(settings, "import", JSON.stringify(input), async (reply) =>
    print((await json(reply)) as Parameters<typeof print>[0], flags.dryRun),
  );
}
