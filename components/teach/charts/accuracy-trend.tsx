import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { countIn, headlineOf, overall, pooledParts, type PartCounts } from "@/lib/reports/accuracy";
import type { PromptFilter } from "@/lib/reports/filters";
import { pointText, tickText, type Trend } from "@/lib/reports/trend";
import { PART_NAMES } from "@/lib/reports/words";
import { TrendPanel } from "./trend-panel";

interface Props {
  title: string;
  classId: string;
  filter: PromptFilter;
  trend: Trend<{ parts: PartCounts }>;
}

export function AccuracyTrend({ title, classId, filter, trend: { unit, points } }: Props): ReactNode {
  const headline = headlineOf(pooledParts(points.map(({ parts }) => parts)));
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
          { name: PART_NAMES[headline], filter: { ...filter, part: headline } },
          { name: "All prompts", filter },
        ]}
        points={points.map(({ parts, ...period }) => ({
          ...period,
          tick: tickText(period, unit),
          label: pointText(period, unit),
          counts: [countIn(parts, headline), overall(parts)],
        }))}
      />
    </Card>
  );
}
