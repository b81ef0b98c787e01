import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Printout } from "@/components/teach/print/paper";
import { SubstituteSheet } from "@/components/teach/print/substitute-sheet";
import { substitutePlan } from "@/lib/server/printouts/substitute-plan";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "For a substitute" };

export default async function SubstitutePage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current } = await classForPage((await params).classId);
  const group = { name: current.name, code: current.code, paused: current.pausedAt !== null };
  return (
    <Printout about="One page. Leave it with the children’s sign-in cards.">
      <SubstituteSheet plan={await substitutePlan(actor, current.id)} group={group} />
    </Printout>
  );
}
