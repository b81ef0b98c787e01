import { countIn, overall } from "@/lib/reports/accuracy";
import { periodAround, splitPeriod } from "@/lib/reports/periods";
import { today } from "../classes/days";
import { daysPracticed } from "../reports/practice";
import { weeksOf } from "../reports/weeks";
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
  const practiced = week
    ? []
    : (
        await daysPracticed(
          students.map(({ id }) => id),
          {},
        )
      ).values();
  const [first = last] = [...practiced].flatMap((days) => days[0] ?? []).sort();
  const period = { from: periodAround(first, "week").from, to: periodAround(last, "week").to };
  for (const { id, givenName, familyName, externalId } of students) {
    const weeks = await weeksOf({ studentIds: [id], timeZone, filter: {} }, period);
    yield weeks.map(({ parts, minutesByDay, ...each }) => [
      ...[givenName, familyName, idForExcel(externalId), each.from, each.days, each.minutes],
      ...[countIn(parts, "arithmetic"), overall(parts)].flatMap(({ right, asked }) => [right, asked]),
      ...splitPeriod(each, "day").map(({ from }) => minutesByDay[from] ?? 0),
    ]);
  }
}
