import { CHECKUPS } from "@/lib/path/checkups";
import { SEASONS } from "@/lib/reports/seasons";
import { STAGES } from "@/lib/tutor/stages";
import type { Actor } from "../accounts/actor";
import { csvResponse, type Cell, type Pages } from "../exports/csv";
import { viewSchool, type Figures, type SchoolView } from "./view-school";

/** A row for each checkup that was taken, or one with none. */
function rowsOf(start: Cell[], { children, practiced, stages, checkups }: Figures): Cell[][] {
  const counts = [...start, children, practiced, ...stages];
  if (checkups.length === 0) return [[...counts, null, ...SEASONS.flatMap(() => [0, null])]];
  return checkups.map(({ kind, seasons }) => [
    ...counts,
    CHECKUPS[kind].name,
    ...SEASONS.flatMap((season) => [seasons[season].children, seasons[season].average]),
  ]);
}

async function* schoolFile({ week, grades }: SchoolView): Pages {
  yield [
    [
      ...[
        "Row",
        "School",
        "Grade",
        "Class",
        "Week of",
        "Children",
        "Practiced",
        ...STAGES.map(({ number }) => `Stage ${number}`),
        "Checkup",
      ],
      ...SEASONS.flatMap((season) => [`Children in ${season}`, `Average right in ${season}`]),
    ],
  ];
  for (const { school, grade, classes, ...figures } of grades) {
    const start = (row: string, name: string | null): Cell[] => [
      row,
      school,
      grade === 0 ? "K" : grade,
      name,
      week.from,
    ];
    yield [
      ...rowsOf(start("grade", null), figures),
      ...classes.flatMap((group) => rowsOf(start("class", group.name), group)),
    ];
  }
}

export async function exportSchool(actor: Actor): Promise<Response> {
  const view = await viewSchool(actor);
  return csvResponse(`School ${view.week.from}.csv`, schoolFile(view));
}
