import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { viewProjector } from "@/lib/server/board/view-projector";
import { pageMessages } from "@/lib/server/platform/messages";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { Projector } from "@/components/teach/projector/projector";

export const metadata: Metadata = { title: "Projector" };

export default async function ProjectorPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current } = await classForPage((await params).classId);
  return (
    <MessagesProvider locale={current.locale} messages={pageMessages(current.locale, ["projector"])}>
      <Projector classId={current.id} name={current.name} first={await viewProjector(actor, current.id)} />
    </MessagesProvider>
  );
}
