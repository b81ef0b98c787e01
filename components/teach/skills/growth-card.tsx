import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { accuracyText } from "@/lib/reports/accuracy";
import { promptsAddress } from "@/lib/reports/addresses";
import type { PromptFilter } from "@/lib/reports/filters";
import { dayText, periodText } from "@/lib/reports/periods";
import { growthOf, type Change, type Growth } from "@/lib/reports/trend";
import { SKILL_NAMES } from "@/lib/reports/words";
import type { SkillGrowth } from "@/lib/server/reports/skill-growth";
import { SkillPicker } from "./skill-picker";
import { TrendPanel } from "@/components/teach/charts/trend-panel";

const VERDICTS: Record<Change, string> = { up: "Growing", down: "Slipping", unclear: "No clear change" };

interface Props {
  classId: string;
  filter: PromptFilter;
  growth: SkillGrowth;
}

export function GrowthCard({ classId, filter, growth: { skill, skills, period, weeks } }: Props): ReactNode {
  const halves = growthOf(weeks);
  const drawn = { from: weeks[0]?.from ?? period.from, to: weeks.at(-1)?.to ?? period.to };
  const half = ({ count, ...dates }: Growth["before"]): ReactNode => (
    <>
      <a href={promptsAddress(classId, { ...filter, ...dates, skill })} className="link">
        {accuracyText(count)}
      </a>{" "}
      for {periodText(dates)}
    </>
  );
  return (
    <Card title="Growth within a skill" about={`By week, ${periodText(drawn)}.`}>
      <div className="flex flex-col gap-3">
        <SkillPicker skill={skill} skills={skills} />
        {halves && (
          <p className="text-sm">
            <strong className="font-semibold">{VERDICTS[halves.change]}:</strong> {half(halves.before)}, then{" "}
            {half(halves.after)}.
          </p>
        )}
        {weeks.length === 0 ? (
          <EmptyState title="Not asked in these weeks">Choose another skill.</EmptyState>
        ) : (
          <TrendPanel
            caption="Growth within a skill"
            classId={classId}
            lines={[{ name: SKILL_NAMES[skill], filter: { ...filter, skill } }]}
            points={weeks.map(({ count, ...week }) => ({
              ...week,
              tick: dayText(week.from),
              label: periodText(week),
              counts: [count],
            }))}
          />
        )}
      </div>
    </Card>
  );
}
