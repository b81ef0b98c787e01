import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Slice } from "@/components/ui/slice";
import { readReportFilter } from "@/lib/reports/filters";
import { plural } from "@/lib/reports/words";
import { orNotFound } from "@/lib/server/requests/page";
import { translator } from "@/lib/server/platform/messages";
import { parentReports } from "@/lib/server/printouts/parent-reports";
import { classForPage } from "@/lib/server/requests/class-for-page";
import { NobodyToPrintFor, Printout, studentIdsIn, type PrintParams } from "@/components/teach/print/paper";
import { ReportSheet } from "@/components/teach/print/report-sheet";

export const metadata: Metadata = { title: "Report for parents" };

export default async function ReportPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const query = await searchParams;
  const { filter, problem } = readReportFilter({ from: query.from, to: query.to });
  const reports = await orNotFound(parentReports(actor, current.id, studentIdsIn(query), filter));
  if (reports.length === 0) return <NobodyToPrintFor base={base} canWrite={canWrite} />;
  return (
    <>
      <Notice tone="warning" className="mb-4 print:hidden">
        {problem}
      </Notice>
      <Printout back={`${base}/print`} about={`${plural(reports.length, "report")}, one page each.`}>
        {reports.map((report) => (
          <Slice key={report.student.id}>
            <ReportSheet report={report} group={current.name} t={translator(report.student.locale)} />
          </Slice>
        ))}
      </Printout>
    </>
  );
}
