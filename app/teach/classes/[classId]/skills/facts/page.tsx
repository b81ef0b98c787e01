import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClassFacts } from "@/components/teach/facts/class-facts";
import { NothingYet } from "@/components/teach/reports/no-answers";
import { classFacts } from "@/lib/server/path/teacher/class-facts";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Facts" };

export default async function FactsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  const facts = await classFacts(actor, current.id);
  if (facts.length === 0) {
    return (
      <NothingYet classId={current.id} title="No facts asked yet">
        Any prompt that asks one fact, such as 3 + 4, fills these maps. The path reaches all 210 facts.
      </NothingYet>
    );
  }
  return <ClassFacts classId={current.id} facts={facts} canWrite={canWrite} />;
}
