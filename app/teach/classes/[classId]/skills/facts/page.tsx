import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FactMap } from "@/components/teach/skills/fact-map";
import { NothingYet } from "@/components/teach/reports/no-answers";
import { Card } from "@/components/ui/card";
import { PRESET_WITH_EVERY_FACT } from "@/lib/reports/facts";
import { periodText } from "@/lib/reports/periods";
import { classFacts } from "@/lib/server/reports/class-skills";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Addition facts" };

export default async function FactsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  const { period, facts } = await classFacts(actor, current.id);
  if (facts.size === 0) {
    return (
      <NothingYet classId={current.id} title="No addition facts asked yet">
        Sums of two numbers and missing partners fill this map. The preset {PRESET_WITH_EVERY_FACT.name}{" "}
        reaches every fact up to 9 + 9.
      </NothingYet>
    );
  }
  return (
    <Card title="Addition facts" about={`${periodText(period)}. 3 + 4 and 4 + 3 are one fact.`}>
      <FactMap classId={current.id} filter={period} facts={facts} canWrite={canWrite} />
    </Card>
  );
}
