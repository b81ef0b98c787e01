import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GrowthCard } from "@/components/teach/skills/growth-card";
import { NothingYet } from "@/components/teach/reports/no-answers";
import { TimedAccuracy } from "@/components/teach/charts/timed-accuracy";
import { Card } from "@/components/ui/card";
import { lowestFirst } from "@/lib/reports/accuracy";
import { promptsAddress, studentAddress, withQuery } from "@/lib/reports/addresses";
import { readPromptFilter, type SearchParams } from "@/lib/reports/filters";
import { paceOf, type Pace } from "@/lib/reports/pace";
import { periodText } from "@/lib/reports/periods";
import { SKILL_NAMES } from "@/lib/reports/words";
import { classGrowth } from "@/lib/server/reports/class-skills";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Skills and speed" };

const PACES: Record<Pace, string> = { counting: "may be counting", guessing: "may be guessing" };

export default async function GrowthPage({
  params,
  searchParams,
}: ClassParams & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { actor, current } = await classForPage((await params).classId);
  const report = await classGrowth(actor, current.id, readPromptFilter(await searchParams).filter.skill);
  if (!report) {
    return (
      <NothingYet classId={current.id} title="No growth to show yet">
        Each skill gets a line here, week by week, with how quickly each student answers.
      </NothingYet>
    );
  }
  const { growth, period, students } = report;
  const { skill } = growth;
  const counts = students.map(({ count }) => count);
  const rows = students
    .toSorted((a, b) => lowestFirst(a.count, b.count))
    .map(({ id, name, count }) => {
      const pace = paceOf(count, counts);
      const href = withQuery(studentAddress(current.id, id), { skill });
      return {
        key: id,
        name: (
          <a href={href} className="block truncate py-0.5 hover:text-brand hover:underline">
            {name}
          </a>
        ),
        count,
        href: promptsAddress(current.id, { ...period, skill, student: id }),
        note: pace ? PACES[pace] : undefined,
      };
    });
  return (
    <div className="flex flex-col gap-4">
      <GrowthCard classId={current.id} filter={{}} growth={growth} />
      <Card
        title={`Accuracy and speed: ${SKILL_NAMES[skill]}`}
        about={`${periodText(period)}. Right but slow often means counting rather than knowing.`}
      >
        <TimedAccuracy caption="Accuracy and speed" heading="Student" rows={rows} />
      </Card>
    </div>
  );
}
