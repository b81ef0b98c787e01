import { dayOf } from "@/lib/calendar/days";
import { countIn, overall } from "@/lib/reports/accuracy";
import { periodAround, splitPeriod } from "@/lib/reports/periods";
import { today } from "../classes/days";
import { daysPracticed } from "../reports/practice";
import { weeksOf } from "../reports/weeks";
import { leaversAmong } from "../students/membership";
import { idForExcel, type Pages } from "./csv";
import type { ExportJob } from "./export-job";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** A row for each child and week: the week asked for, or every week since anyone in the class first practiced. */
export async function* weeksFile({ students, timeZone, week }: ExportJob): Pages {
  yield [
    [
      ...["First name", "Last name", "Student ID", "Week of", "Days practiced", "Minutes"],
      ...["Arithmetic right first try", "Arithmetic asked", "All right first try", "All asked"],
      ...WEEKDAYS.map((day) => `${day} minutes`),
    ],
  ];
  const last = week ?? today(timeZone);
  const children = { studentIds: students.map(({ id }) => id), leavers: leaversAmong(students), timeZone };
  const practiced = week ? [] : (await daysPracticed(children, {})).values();
  const [first = last] = [...practiced].flatMap((days) => days[0] ?? []).sort();
  const period = { from: periodAround(first, "week").from, to: periodAround(last, "week").to };
  for (const { id, givenName, familyName, externalId, leftAt } of students) {
    const weeks = await weeksOf({ ...children, studentIds: [id], filter: {} }, period);
    const inClass = weeks.filter(({ from }) => !leftAt || from <= dayOf(leftAt, timeZone));
    if (inClass.length === 0) continue;
    yield inClass.map(({ parts, minutesByDay, ...each }) => [
      ...[givenName, familyName, idForExcel(externalId), each.from, each.days, each.minutes],
      ...[countIn(parts, "arithmetic"), overall(parts)].flatMap(({ right, asked }) => [right, asked]),
      ...splitPeriod(each, "day").map(({ from }) => minutesByDay[from] ?? 0),
    ]);
  }
}
