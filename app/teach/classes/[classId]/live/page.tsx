import type { Metadata } from "next";
import type { ReactNode } from "react";
import { viewBoard } from "@/lib/server/board/view-board";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { LiveBoard } from "@/components/teach/live/live-board";

export const metadata: Metadata = { title: "Live" };

export default async function LivePage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  return <LiveBoard classId={current.id} canWrite={canWrite} first={await viewBoard(actor, current.id)} />;
}
