"use client";

// A client component, so that the server sends only the figures. Sending a thousand rendered elements too would
// delay children's moves.
import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { Figure, TooFew } from "@/components/teach/charts/figure";
import { includesDiceText } from "@/components/teach/reports/dice-marks";
import { DataTable } from "@/components/ui/data-table";
import {
  countIn,
  countText,
  figuresShown,
  headlineOf,
  isThin,
  lowestFirst,
  percent,
  percentText,
  pooledParts,
  type Count,
} from "@/lib/reports/accuracy";
import { promptsAddress, studentAddress } from "@/lib/reports/addresses";
import type { ReportFilter } from "@/lib/reports/filters";
import { PART_NAMES } from "@/lib/reports/words";
import type { ClassDashboard } from "@/lib/server/reports/class-dashboard";

interface Props {
  classId: string;
  filter: ReportFilter;
  students: ClassDashboard["students"];
}

function Bar({ count }: { count: Count }): ReactNode {
  const thin = isThin(count);
  return (
    <span className="relative h-3.5 overflow-hidden rounded-sm bg-sand [print-color-adjust:exact]">
      <span
        data-bar
        className={clsx("block h-full", thin ? "bg-brand/20" : "bg-brand")}
        style={{ width: `${percent(count) ?? 0}%` }}
      />
      {thin && (
        <span className="absolute inset-0 px-1 text-[0.6875rem] leading-3.5 whitespace-nowrap">
          too few answers
        </span>
      )}
    </span>
  );
}

/** A bar for each child, in columns, so that a class fits on one screen. */
export function StudentAccuracy({ classId, filter, students }: Props): ReactNode {
  const part = headlineOf(pooledParts(students.map(({ parts }) => parts)));
  const rows = students
    .map((student) => ({ ...student, count: countIn(student.parts, part) }))
    .sort((a, b) => lowestFirst(a.count, b.count));
  const marked = [...new Set(students.flatMap(({ markedDice }) => markedDice))];
  return (
    <div>
      <ol aria-label="Accuracy for each student" className="gap-x-8 text-sm md:columns-2 xl:columns-3">
        {rows.map(({ id, name, count, markedDice }) => (
          <li
            key={id}
            className="grid h-6 break-inside-avoid grid-cols-[minmax(0,5fr)_minmax(0,4fr)_auto] items-center gap-x-2 max-sm:h-8"
          >
            <span className="flex min-w-0">
              <a
                href={studentAddress(classId, id, filter)}
                className="truncate leading-6 font-medium hover:text-brand hover:underline"
              >
                {name}
              </a>
              {markedDice.length > 0 && (
                <span role="img" aria-label={includesDiceText(markedDice)} className="text-plum">
                  *
                </span>
              )}
            </span>{" "}
            <Bar count={count} />{" "}
            {count.asked === 0 ? (
              <span className="w-32 text-muted">no data</span>
            ) : (
              <a
                href={promptsAddress(classId, { ...filter, student: id, part })}
                className="group flex min-w-32 items-baseline leading-6 whitespace-nowrap"
              >
                <span className={clsx("w-10", !isThin(count) && "font-semibold")}>{percentText(count)}</span>{" "}
                <span className="text-xs text-muted group-hover:underline">{countText(count)}</span>
              </a>
            )}
          </li>
        ))}
      </ol>
      {marked.length > 0 && <p className="text-xs text-plum">* {includesDiceText(marked)}</p>}
    </div>
  );
}

/** The same children, with a figure for each part. The table is built only when it is opened. */
export function StudentParts({ classId, filter, students }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const figures = figuresShown(pooledParts(students.map(({ parts }) => parts)));
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)} className="print:hidden">
      <summary className="w-fit py-1 text-sm text-brand">Show these figures for each student</summary>
      {open && (
        <DataTable caption="Each student by kind of question">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {figures.map((part) => (
                <th key={part ?? ""} scope="col" className="whitespace-nowrap">
                  {part ? PART_NAMES[part] : "All prompts"}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map(({ id, name, parts }) => (
              <tr key={id}>
                <th scope="row" className="max-w-52 truncate">
                  {name}
                </th>
                {figures.map((part) => (
                  <td key={part ?? ""}>
                    <Figure
                      count={countIn(parts, part)}
                      href={promptsAddress(classId, { ...filter, student: id, part })}
                    />
                    <TooFew count={countIn(parts, part)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </DataTable>
      )}
    </details>
  );
}
