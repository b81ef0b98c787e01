import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccuracyTiles } from "@/components/teach/dashboard/accuracy-tiles";
import { AccuracyTrend } from "@/components/teach/charts/accuracy-trend";
import { Completion } from "@/components/teach/dashboard/completion";
import { FilterBar } from "@/components/teach/reports/filter-bar";
import { GettingStarted } from "@/components/teach/dashboard/getting-started";
import { NothingFits } from "@/components/teach/reports/no-answers";
import { StagePicture } from "@/components/teach/path/stage-picture";
import { StudentAccuracy } from "@/components/teach/dashboard/student-accuracy";
import { Notice } from "@/components/ui/notice";
import { overall } from "@/lib/reports/accuracy";
import { readReportFilter, type SearchParams } from "@/lib/reports/filters";
import { classPath } from "@/lib/server/path/teacher/class-path";
import { classDashboard } from "@/lib/server/reports/class-dashboard";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Progress" };

export default async function DashboardPage({
  params,
  searchParams,
}: ClassParams & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const { filter, problem } = readReportFilter(await searchParams);
  const { parts, students, trend, ...assigned } = await classDashboard(actor, current.id, filter);
  const shared = { classId: current.id, filter };
  const answered = overall(parts).asked > 0;
  const completion = <Completion classId={current.id} canWrite={canWrite} {...assigned} />;
  const filtered = Object.keys(filter).length > 0;
  const path = await classPath(actor, current.id);
  const picture = path && path.children.length > 0 && <StagePicture classId={current.id} path={path} />;

  if (!answered && !filtered) {
    // Placement is not counted in accuracy, so children can be under way with none.
    const underWay = path?.children.some(({ standing }) => standing);
    return (
      <div className="flex flex-col gap-4">
        {!underWay && (
          <GettingStarted
            classId={current.id}
            canWrite={canWrite}
            hasStudents={students.length > 0}
            hasAssignment={assigned.assignmentCount > 0}
            onPath={path !== null}
            hasCards={current.cardsAddress !== null}
          />
        )}
        {picture}
        {assigned.assignmentCount > 0 && completion}
      </div>
    );
  }
  return (
    <div className="-mt-2 flex flex-col gap-2 sm:gap-3">
      {picture}
      <FilterBar filter={filter} choices={assigned.choices} />
      <Notice tone="warning">{problem}</Notice>
      {answered ? (
        <>
          <AccuracyTiles {...shared} parts={parts} />
          <StudentAccuracy {...shared} students={students} />
          <div className="grid gap-4 lg:grid-cols-2">
            <AccuracyTrend {...shared} title="Class accuracy over time" trend={trend} />
            {completion}
          </div>
        </>
      ) : (
        <>
          <NothingFits unfiltered={base} />
          {completion}
        </>
      )}
    </div>
  );
}
