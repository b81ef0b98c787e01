import clsx from "clsx";
import type { ReactNode } from "react";
import { NameCell } from "@/components/teach/students/name-cell";
import { DataTable } from "@/components/ui/data-table";
import { formatDay } from "@/lib/calendar/days";
import { accuracyText, countIn } from "@/lib/reports/accuracy";
import { promptsAddress } from "@/lib/reports/addresses";
import type { ClassWeek } from "@/lib/server/reports/weeks";
import { stageOf } from "@/lib/tutor/stages";

/** Those who practiced least come first. */
export function WeekTable({
  classId,
  week: { from, to, today, days, students },
}: {
  classId: string;
  week: ClassWeek;
}): ReactNode {
  const onPath = students.some(({ stage }) => stage);
  const rows = students.toSorted((a, b) => a.week.days - b.week.days || a.week.minutes - b.week.minutes);
  return (
    <DataTable caption="Minutes and days for each student">
      <thead className="[&_th]:py-1!">
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Days</th>
          <th scope="col">Minutes</th>
          {days.map((day) => (
            <th key={day} scope="col" className="text-center">
              <abbr title={formatDay(day)} className="no-underline">
                {formatDay(day).slice(0, 3)}
              </abbr>
            </th>
          ))}
          <th scope="col" className="whitespace-nowrap">
            Arithmetic right
          </th>
          {onPath && <th scope="col">Stage</th>}
        </tr>
      </thead>
      <tbody className="text-sm whitespace-nowrap [print-color-adjust:exact] print:text-xs [&_:is(td,th)]:py-0!">
        {rows.map(({ id, name, week, stage }) => {
          const count = countIn(week.parts, "arithmetic");
          return (
            <tr key={id} className={clsx("leading-6", week.days === 0 && "bg-sun-soft")}>
              <NameCell {...{ classId, id, name }} className="max-w-44" />
              <td className="font-semibold">{week.days}</td>
              <td className="font-semibold">{week.minutes}</td>
              {days.map((day) => (
                <td
                  key={day}
                  className={clsx("text-center", week.minutesByDay[day] ? "bg-brand-soft/60" : "text-muted")}
                >
                  {week.minutesByDay[day] ?? (day > today ? "" : "–")}
                </td>
              ))}
              <td>
                {count.asked === 0 ? (
                  <span className="text-muted">no data</span>
                ) : (
                  <a
                    href={promptsAddress(classId, { from, to, student: id, part: "arithmetic" })}
                    className="block hover:underline"
                  >
                    {accuracyText(count)}
                  </a>
                )}
              </td>
              {onPath && <td>{stage && `${stage} ${stageOf(stage).name}`}</td>}
            </tr>
          );
        })}
      </tbody>
    </DataTable>
  );
}
