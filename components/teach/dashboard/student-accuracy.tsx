"use client";

// A client component, so that the server sends only the figures. Sending a thousand rendered elements too would
// delay children's moves.
import clsx from "clsx";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import {
  countIn,
  figuresShown,
  headlineOf,
  isThin,
  lowestFirst,
  overall,
  pooledParts,
} from "@/lib/reports/accuracy";
import { classAddress, promptsAddress, studentAddress } from "@/lib/reports/addresses";
import type { ReportFilter } from "@/lib/reports/filters";
import type { ClassDashboard } from "@/lib/server/reports/class-dashboard";
import { ChartCell, ChartHead, ChartKey } from "@/components/teach/charts/chart-cell";
import { includesDiceText } from "@/components/teach/reports/dice-marks";
import { Figure, TooFew } from "@/components/teach/charts/figure";
import { AccuracyBars } from "@/components/teach/charts/row-charts";
import { PART_NAMES } from "@/lib/reports/words";

const TITLE = "Accuracy for each student";
const MOST_COLUMNS_ON_ONE_LINE = 5;

interface Props {
  classId: string;
  filter: ReportFilter;
  students: ClassDashboard["students"];
}

export function StudentAccuracy({ classId, filter, students }: Props): ReactNode {
  const ofClass = pooledParts(students.map(({ parts }) => parts));
  const headline = headlineOf(ofClass);
  const columns = figuresShown(ofClass).map((part) => ({
    part,
    name: part ? PART_NAMES[part] : "All prompts",
  }));
  const stacked = columns.length > MOST_COLUMNS_ON_ONE_LINE;
  const rows = students
    .map((student) => ({ ...student, main: countIn(student.parts, headline) }))
    .sort((a, b) => lowestFirst(a.main, b.main));
  return (
    // A `Card`'s taller heading would push two rows of children off a Chromebook's first screen.
    <section className={clsx(cardClass, "flex min-w-0 flex-wrap items-center gap-x-4 gap-y-1 p-3 sm:px-5")}>
      <div className="mr-auto flex flex-wrap items-baseline gap-x-3">
        <h2 className="font-semibold sm:text-lg">{TITLE}</h2>
        <p className="text-sm text-muted">Weakest {PART_NAMES[headline].toLowerCase()} first.</p>
      </div>
      <ChartKey
        entries={[
          { label: PART_NAMES[headline], swatch: "h-3 rounded-sm bg-brand" },
          { label: "Likely range", swatch: "h-0.5 bg-sun" },
          { label: "All prompts", swatch: "h-1 rounded bg-edge" },
          ...(rows.some(({ main }) => isThin(main))
            ? [{ label: "Too few answers", swatch: "h-3 rounded-sm bg-brand/20" }]
            : []),
        ]}
      />
      <LinkButton
        href={classAddress(classId, "skills")}
        tone="primary"
        size="small"
        className="max-sm:order-last print:hidden"
      >
        Plan small groups
      </LinkButton>
      <div className="w-full">
        <DataTable caption={TITLE}>
          <thead className="[&_th]:py-1!">
            <tr>
              <th scope="col">Student</th>
              <ChartHead className="w-full min-w-20" />
              {columns.map(({ name }) => (
                <th key={name} scope="col" className="whitespace-nowrap">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="[&_td]:py-0! [&_th]:py-0!">
            {rows.map(({ id, name, parts, markedDice }, index) => (
              <tr key={id} className={clsx("h-15 lg:leading-5", !stacked && "lg:h-11")}>
                <th scope="row" className="max-w-32 max-sm:text-sm sm:max-w-52">
                  <a
                    href={studentAddress(classId, id, filter)}
                    className="block truncate py-0.5 hover:text-brand hover:underline"
                  >
                    {name}
                  </a>
                  {markedDice.length > 0 && (
                    <span className="block truncate text-xs font-normal text-plum">
                      {" "}
                      {includesDiceText(markedDice)}
                    </span>
                  )}
                </th>
                {index === 0 && (
                  <ChartCell rows={rows.length}>
                    <AccuracyBars
                      rows={rows.map((row) => ({ main: row.main, beside: overall(row.parts) }))}
                    />
                  </ChartCell>
                )}
                {columns.map(({ name: column, part }) => {
                  const count = countIn(parts, part);
                  return (
                    <td key={column} className={part === headline ? "bg-brand-soft/50" : undefined}>
                      <Figure
                        count={count}
                        strong={part === headline}
                        stacked={stacked}
                        href={promptsAddress(classId, { ...filter, student: id, part })}
                      />
                      <TooFew count={count} />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </DataTable>
      </div>
    </section>
  );
}
