import { ArrowLeft } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TABLE_MESSAGES } from "@/components/child/play/message-groups";
import { Table } from "@/components/child/play/table/table";
import { LinkButton } from "@/components/ui/button";

import { Badge } from "@/components/ui/notice";
import { introOfTable } from "@/lib/server/home/game-face";
import { orNotFound, teacherForPage } from "@/lib/server/requests/page";
import { DEFAULT_LOCALE, pageMessages } from "@/lib/server/platform/messages";
import { viewTable } from "@/lib/server/play/view-table";

export const metadata: Metadata = { title: "Preview" };

export default async function PreviewPage({
  params,
}: {
  params: Promise<{ tableId: string }>;
}): Promise<ReactNode> {
  const actor = await teacherForPage();
  const view = await orNotFound(viewTable(actor, (await params).tableId));
  if (!view.preview) notFound();
  return (
    <div data-projector className="flex min-h-[calc(100dvh-var(--banner))] flex-col">
      <header className="flex h-14 shrink-0 items-center justify-between gap-2 px-2 md:px-4">
        <LinkButton href="/teach" tone="quiet">
          <ArrowLeft aria-hidden />
          Classes
        </LinkButton>
        <Badge tone="warning">Preview: nothing is counted</Badge>
      </header>
      <Table
        key={view.id}
        first={view}
        {...await introOfTable(view.id)}
        player={{ id: actor.id, locale: DEFAULT_LOCALE, diceStyle: "pips", readAloud: "button" }}
        languages={{ [DEFAULT_LOCALE]: pageMessages(DEFAULT_LOCALE, TABLE_MESSAGES) }}
        showHow={false}
        exit="/teach"
      />
    </div>
  );
}
