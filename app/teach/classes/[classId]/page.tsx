import clsx from "clsx";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccuracyTiles } from "@/components/teach/dashboard/accuracy-tiles";
import { AccuracyTrend } from "@/components/teach/charts/accuracy-trend";
import { Completion } from "@/components/teach/dashboard/completion";
import { FilterBar } from "@/components/teach/reports/filter-bar";
import { GettingStarted } from "@/components/teach/dashboard/getting-started";
import { NothingFits } from "@/components/teach/reports/no-answers";
import { StagePicture } from "@/components/teach/path/stage-picture";
import { StudentAccuracy, StudentParts } from "@/components/teach/dashboard/student-accuracy";
import { News } from "@/components/teach/dashboard/news";
import { sentencesOf } from "@/components/teach/dashboard/sentences";
import { cardClass } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Slice } from "@/components/ui/slice";
import { headlineOf, overall } from "@/lib/reports/accuracy";
import { readReportFilter, type SearchParams } from "@/lib/reports/filters";
import { periodText } from "@/lib/reports/periods";
import { PART_NAMES } from "@/lib/reports/words";
import { classNews } from "@/lib/server/reports/class-news";
import { classPath } from "@/lib/server/path/teacher/class-path";
import { classDashboard } from "@/lib/server/reports/class-dashboard";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "This week" };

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
  const picture = path && path.children.length > 0 && (
    <Slice>
      <StagePicture classId={current.id} path={path} />
    </Slice>
  );
  const news = <News sentences={sentencesOf(await classNews(actor, current.id, path), current.id)} />;

  if (!answered && !filtered) {
    // Placement is not counted in accuracy, so children can be under way with none.
    const underWay = path?.children.some(({ standing }) => standing);
    return (
      <div className="flex flex-col gap-4">
        {underWay ? (
          news
        ) : (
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
  const heading = (
    <div className="flex flex-wrap items-baseline gap-x-3">
      <h2 className="font-semibold sm:text-lg">Accuracy for each student</h2>
      <p className="text-sm text-muted">
        {PART_NAMES[headlineOf(parts)]}, right on the first try, {periodText(filter)}. Lowest first.
      </p>
    </div>
  );
  return (
    <div className="flex flex-col gap-2 sm:gap-3">
      {news}
      <section className={clsx(cardClass, "flex min-w-0 flex-col gap-1 px-3 py-2 sm:px-4")}>
        <FilterBar filter={filter} choices={assigned.choices} heading={heading} />
        <Notice tone="warning">{problem}</Notice>
        {answered ? (
          <>
            <Slice>
              <StudentAccuracy {...shared} students={students} />
            </Slice>
            <AccuracyTiles {...shared} parts={parts} />
            <Slice>
              <StudentParts {...shared} students={students} />
            </Slice>
          </>
        ) : (
          <NothingFits unfiltered={base} />
        )}
      </section>
      {picture}
      <div className={clsx("grid gap-3", answered && "lg:grid-cols-2")}>
        {answered && (
          <Slice>
            <AccuracyTrend {...shared} title="Class accuracy over time" trend={trend} />
          </Slice>
        )}
        {completion}
      </div>
    </div>
  );
}
