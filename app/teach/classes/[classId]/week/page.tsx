import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NobodyToPrintFor, type PrintParams } from "@/components/teach/print/paper";
import { PrintButton } from "@/components/teach/print/print-button";
import { ExportLink } from "@/components/teach/reports/export-link";
import { WeekTable } from "@/components/teach/week/week-table";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { addDays, daySchema } from "@/lib/calendar/days";
import { withQuery } from "@/lib/reports/addresses";
import { periodText } from "@/lib/reports/periods";
import { classWeek } from "@/lib/server/reports/weeks";
import { classForPage } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Minutes and days" };

export default async function WeekPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const asked = daySchema.optional().safeParse((await searchParams).week);
  const week = await classWeek(actor, current.id, asked.data);
  if (week.students.length === 0) return <NobodyToPrintFor base={base} canWrite={canWrite} />;
  const practiced = week.students.filter((student) => student.week.days > 0).length;
  const weekAfter = (days: number): string => withQuery(`${base}/week`, { week: addDays(week.from, days) });
  return (
    <Card
      className="print:border-0 print:p-0"
      title={
        <>
          <span className="hidden print:inline">{current.name}: </span>
          {periodText(week)}, {week.to.slice(0, 4)}
        </>
      }
      about={`${week.daysOff.map((off) => `${off.name || "No school"}, ${periodText(off)}. `).join("")}${practiced} of ${week.students.length} practiced. Minutes are active time: idle gaps are left out.`}
      actions={
        <>
          <LinkButton href={weekAfter(-7)}>
            <ChevronLeft aria-hidden className="size-5" />
            Week before
          </LinkButton>
          {week.to < week.today && (
            <LinkButton href={weekAfter(7)}>
              Week after
              <ChevronRight aria-hidden className="size-5" />
            </LinkButton>
          )}
          <ExportLink classId={current.id} kind="weeks" query={{ week: week.from }} />
          <PrintButton />
        </>
      }
    >
      <style>{"@page { margin: 12mm }"}</style>
      <Notice tone="warning">
        {asked.error && "The date in the address could not be read, so this is the present week."}
      </Notice>
      <WeekTable classId={current.id} week={week} />
    </Card>
  );
}
