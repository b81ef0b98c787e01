import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameOf, PRESETS } from "@/lib/games";
import { playableAssignments } from "@/lib/server/seating/playable-assignments";
import { viewSeating } from "@/lib/server/seating/view-seating";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { LiveTables } from "@/components/teach/tables/live-tables";

export const metadata: Metadata = { title: "Tables" };

export default async function TablesPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  return (
    <LiveTables
      classId={current.id}
      canWrite={canWrite}
      initial={await viewSeating(actor, current.id)}
      assignments={await playableAssignments(actor, current.id)}
      presets={PRESETS.filter(({ game }) => !gameOf(game).soloOnly).map(({ id, name }) => ({ id, name }))}
    />
  );
}
