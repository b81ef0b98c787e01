import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import { periodText } from "@/lib/reports/periods";
import type { StudentReport } from "@/lib/server/reports/student-report";
import { PROMPT_KINDS, promptOf } from "@/lib/tutor/prompts";
import { AccuracyTiles } from "@/components/teach/dashboard/accuracy-tiles";
import { AccuracyTrend } from "@/components/teach/charts/accuracy-trend";
import { PromptList } from "./prompt-list";
import { TimedAccuracy } from "@/components/teach/charts/timed-accuracy";

interface Props {
  classId: string;
  timeZone: string;
  /** Already narrowed to this student. */
  filter: PromptFilter;
  report: StudentReport;
}

/** The half of a student's page that says how they are doing. */
export function StudentAccuracyCards({ classId, timeZone, filter, report }: Props): ReactNode {
  const { parts, trend, period, kinds, misses } = report;
  const rows = PROMPT_KINDS.flatMap((kind) => {
    const count = kinds.get(kind);
    const href = promptsAddress(classId, { ...filter, ...period, kind });
    return count ? [{ key: kind, name: promptOf({ kind }).name, count, href }] : [];
  });
  return (
    <>
      <AccuracyTiles classId={classId} filter={filter} parts={parts} />
      <div className="grid gap-4 lg:grid-cols-2">
        <AccuracyTrend title="Accuracy over time" classId={classId} filter={filter} trend={trend} />
        <Card title="Accuracy by kind of prompt" about={`${periodText(period)}.`}>
          <TimedAccuracy caption="Accuracy by kind of prompt" heading="Kind" rows={rows} />
        </Card>
      </div>
      <Card
        title="Recent wrong answers"
        actions={
          misses.length > 0 && (
            <LinkButton href={promptsAddress(classId, { ...filter, only: "missed" })} size="small">
              See all missed prompts
            </LinkButton>
          )
        }
      >
        {misses.length > 0 ? (
          <PromptList label="Recent wrong answers" classId={classId} timeZone={timeZone} prompts={misses} />
        ) : (
          <EmptyState title="Nothing missed">Every prompt was right on the first try.</EmptyState>
        )}
      </Card>
    </>
  );
}
