import { CHECKUPS } from "@/lib/path/checkups";
import { progressOf, type Aim } from "@/lib/reports/aims";
import { MEASURE_WORDS, stoppedEarly, type Result } from "@/lib/reports/results";
import { supportsText } from "@/lib/reports/supports";
import { notesOn, type DatedNote } from "../checkups/notes";
import { readGrowth, type Growth } from "../checkups/stored";
import { today } from "../classes/days";
import { idForExcel, type Cell, type Pages } from "./csv";
import type { ExportJob } from "./export-job";

const NAME_HEADINGS = ["First name", "Last name", "Student ID"];
const STATUS_WORDS = { finished: "finished", abandoned: "abandoned", underWay: "under way" };

const takenOn = ({ paper }: Result): string => (paper ? "paper" : "screen");

async function* eachChild({
  students,
  timeZone,
}: ExportJob): AsyncGenerator<Growth & { id: string; name: Cell[] }> {
  const growth = await readGrowth(
    students.map(({ id }) => id),
    { today: today(timeZone), timeZone },
  );
  for (const { id, givenName, familyName, externalId, leftAt } of students) {
    const { results = [], aims = [] } = growth.get(id) ?? {};
    yield {
      results: results.filter(({ startedAt }) => startedAt <= (leftAt?.getTime() ?? Infinity)),
      aims,
      id,
      name: [givenName, familyName, idForExcel(externalId)],
    };
  }
}

/** A row for each result. One that was not finished has no figures. */
export async function* checkupsFile(job: ExportJob): Pages {
  yield [
    [
      ...NAME_HEADINGS,
      "Checkup",
      "Date",
      "Status",
      "Right of 20",
      "Right a minute",
      "Taken on",
      "Form",
      "Supports",
    ],
  ];
  for await (const { name, results } of eachChild(job)) {
    if (results.length === 0) continue;
    yield results.map((result) => [
      ...[...name, CHECKUPS[result.kind].name, result.day],
      stoppedEarly(result) ? "stopped after six misses" : STATUS_WORDS[result.status],
      ...(result.status === "finished" ? [result.right, result.perMinute] : [null, null]),
      ...[takenOn(result), result.form, supportsText(result.supports)],
    ]);
  }
}

const AIM_HEADINGS = [
  "Row",
  "Date",
  "Checkup",
  "Measure",
  "Value",
  "Line",
  "Four in a row",
  "Taken on",
  "Supports",
  "Note",
] as const;
type AimRow = Partial<Record<(typeof AIM_HEADINGS)[number], Cell>>;

function rowsOfAim(aim: Aim, results: Result[]): AimRow[] {
  const { points, baseline } = progressOf(aim, results);
  const rows: AimRow[] = [
    ...(baseline ? [{ Row: "baseline", Date: baseline.day, Value: baseline.value }] : []),
    { Row: "target", Date: aim.dueOn, Value: aim.target },
    ...points.map(({ result, value, line, run, inBaseline }) => ({
      ...{ Row: inBaseline ? "baseline result" : "result", Date: result.day, Value: value, Line: line },
      ...{ "Four in a row": run, "Taken on": takenOn(result), Supports: supportsText(result.supports) },
    })),
  ];
  return rows.map((row) => ({
    ...row,
    Checkup: CHECKUPS[aim.kind].name,
    Measure: MEASURE_WORDS[aim.measure],
  }));
}

const rowOfNote = ({ day, text }: DatedNote): AimRow => ({ Row: "note", Date: day, Note: text });

/** What each aim's chart shows, and then the child's notes. */
export async function* aimsFile(job: ExportJob): Pages {
  yield [[...NAME_HEADINGS, ...AIM_HEADINGS]];
  for await (const { id, name, aims, results } of eachChild(job)) {
    const rows = [...aims.flatMap((aim) => rowsOfAim(aim, results)), ...(await notesOn(id)).map(rowOfNote)];
    if (rows.length > 0)
      yield rows.map((row) => [...name, ...AIM_HEADINGS.map((heading) => row[heading] ?? null)]);
  }
}
