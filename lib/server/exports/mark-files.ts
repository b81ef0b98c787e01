import { NO_PARTS, overall, percent, type Count } from "@/lib/reports/accuracy";
import { PART_NAMES } from "@/lib/reports/words";
import { PARTS, type Part } from "@/lib/tutor/question";
import { sumsByStudent } from "../reports/daily-sums";
import { leaversAmong } from "../students/membership";
import { shortNames } from "../students/names";
import { idForExcel, type Cell, type Pages } from "./csv";
import type { ExportJob } from "./export-job";
import { gradebookMark, loadMarks } from "./marks";

/** Spreadsheets count on released columns staying in place, so the other parts' columns go last. */
const FIRST_PARTS: Part[] = ["adding", "finding", "rules"];
const LATER_PARTS = PARTS.filter((part) => !FIRST_PARTS.includes(part));

const countHeadings = (name: string): string[] => [`${name}: accuracy %`, `${name}: right`, `${name}: asked`];
const countCells = (count: Count): Cell[] => [percent(count), count.right, count.asked];

export async function* studentsFile({ classId, timeZone, students, assignment }: ExportJob): Pages {
  const { assignments, resultsOf } = await loadMarks(classId, assignment);
  yield [
    [
      "First name",
      "Last name",
      "Student ID",
      ...["Overall", ...FIRST_PARTS.map((part) => PART_NAMES[part])].flatMap(countHeadings),
      ...assignments.flatMap(({ heading }) => [
        `${heading}: completion %`,
        `${heading}: late`,
        ...countHeadings(heading),
      ]),
      "Signs in as",
      ...LATER_PARTS.flatMap((part) => countHeadings(PART_NAMES[part])),
    ],
  ];
  const signInNames = shortNames(students);
  for (const { id, givenName, familyName, externalId } of students) {
    const sums = await sumsByStudent({
      studentIds: [id],
      leavers: leaversAmong(students),
      timeZone,
      filter: { assignment },
    });
    const parts = sums.get(id)?.parts ?? NO_PARTS;
    const results = (await resultsOf(id)).flatMap(({ completion, late, count }) => [
      completion,
      late ? "late" : null,
      ...countCells(count),
    ]);
    const counts = [overall(parts), ...FIRST_PARTS.map((part) => parts[part])].flatMap(countCells);
    const later = LATER_PARTS.flatMap((part) => countCells(parts[part]));
    yield [
      [
        givenName,
        familyName,
        idForExcel(externalId),
        ...counts,
        ...results,
        signInNames.get(id) ?? null,
        ...later,
      ],
    ];
  }
}

/** Canvas matches a row by `ID`, then `SIS User ID`, then `SIS Login ID`, then the name. */
export async function* canvasFile({ classId, students, assignment, mark }: ExportJob): Pages {
  const { assignments, resultsOf } = await loadMarks(classId, assignment);
  yield [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", ...assignments.map(({ heading }) => heading)],
    ["Points Possible", null, null, null, null, ...assignments.map(() => 100)],
  ];
  for (const { id, givenName, familyName, canvasId, externalId, canvasLogin, section } of students) {
    const name = familyName ? `${familyName}, ${givenName}` : givenName;
    yield [
      [
        name,
        canvasId,
        externalId,
        canvasLogin,
        section,
        ...(await resultsOf(id)).map((result) => gradebookMark(result, mark)),
      ],
    ];
  }
}

/** Moodle gives the marks of a row with no ID to the student above it, so such students are left out. */
export async function* moodleFile({ classId, students, assignment, mark }: ExportJob): Pages {
  const { assignments, resultsOf } = await loadMarks(classId, assignment);
  yield [["ID number", "First name", "Last name", ...assignments.map(({ heading }) => heading)]];
  for (const { id, givenName, familyName, externalId } of students) {
    if (!externalId) continue;
    const marks = (await resultsOf(id)).map((result) => gradebookMark(result, mark) ?? { exactly: "-" });
    yield [[externalId, givenName, familyName, ...marks]];
  }
}
