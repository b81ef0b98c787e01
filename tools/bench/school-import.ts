import { prepareDatabase, withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { madeUpSchool, uploadOf } from "@/lib/roster/school/made-up-exports";
import { importSchool } from "@/lib/server/school/import-school";
import { alternate, timed, type Figures } from "./measure";
import type { Sites } from "./sites";

const CLASS_SIZE = 25;

/** A school's first import and its next year's, in a new database. Starting the command is not counted. */
export async function importAtTenfold(sites: Sites): Promise<Figures> {
  let runs = 0;
  const twoYears = async (classesInGrade: number): Promise<number> => {
    const settings = readSettings(await sites.dataFor("postgres", `import_${runs++}`));
    const years = [0, 1].map((year) => uploadOf(madeUpSchool(classesInGrade, CLASS_SIZE, year)));
    return withDatabase(settings, async (url) => {
      await prepareDatabase(url, settings);
      return timed(async () => {
        for (const files of years) await importSchool({ files, confirm: true, timeZone: "UTC" });
      });
    });
  };
  const rounds = await alternate({ school: () => twoYears(4), tenfold: () => twoYears(40) });
  return {
    importAtTenfold: rounds.ratio("tenfold", "school"),
    importSeconds: rounds.median("school") / 1000,
  };
}
