import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { overall, type PartCounts } from "@/lib/reports/accuracy";
import type { PromptFilter } from "@/lib/reports/filters";
import { pointText, tickText, type Trend } from "@/lib/reports/trend";
import { TrendPanel } from "./trend-panel";

interface Props {
  title: string;
  classId: string;
  filter: PromptFilter;
  trend: Trend<{ parts: PartCounts }>;
}

export function AccuracyTrend({ title, classId, filter, trend: { unit, points } }: Props): ReactNode {
  const about =
    points.length === 1
      ? "A line appears with the second day of play."
      : `By ${unit}. A harder game lowers it for a while.`;
  return (
    <Card title={title} about={about}>
      <TrendPanel
        caption={title}
        classId={classId}
        lines={[
          { name: "Adding", filter: { ...filter, part: "adding" } },
          { name: "All prompts", filter },
        ]}
        points={points.map(({ parts, ...period }) => ({
          ...period,
          tick: tickText(period, unit),
          label: pointText(period, unit),
          counts: [parts.adding, overall(parts)],
        }))}
      />
    </Card>
  );
}
