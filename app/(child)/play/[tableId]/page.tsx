import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Access } from "@/components/child/access/access";
import { TABLE_MESSAGES } from "@/components/child/play/message-groups";
import { Table } from "@/components/child/play/table/table";
import { isFirstGame } from "@/lib/server/home/child-profile";
import { introOfTable } from "@/lib/server/home/game-face";
import { sharedDevice } from "@/lib/server/home/seat-settings";
import { orNotFound, studentForPage } from "@/lib/server/requests/page";
import { pageMessages, translator } from "@/lib/server/platform/messages";
import { tableFeed } from "@/lib/server/requests/child-feeds";
import { firstValue } from "@/lib/server/requests/feed";
import { childForPage } from "@/lib/server/requests/child-for-page";

export async function generateMetadata(): Promise<Metadata> {
  return { title: translator((await childForPage()).locale)("home.play") };
}

export default async function PlayPage({
  params,
}: {
  params: Promise<{ tableId: string }>;
}): Promise<ReactNode> {
  const actor = await studentForPage();
  const view = await orNotFound(firstValue(tableFeed(actor, (await params).tableId)));
  const { id, locale, diceStyle, readAloud } = await childForPage();
  const [showHow, intro] = await Promise.all([isFirstGame(actor, view.game), introOfTable(view.id)]);
  const shared = view.seating === "sharedDevice" ? await sharedDevice(actor, view.id) : null;
  const seats = shared?.seats ?? [];
  const spoken = new Set([locale, ...seats.flatMap((seat) => seat?.locale ?? [])]);
  return (
    <>
      {shared && <Access {...shared.access} />}
      <Table
        key={view.id}
        first={view}
        {...intro}
        player={{ id, locale, diceStyle, readAloud }}
        seats={seats}
        languages={Object.fromEntries([...spoken].map((each) => [each, pageMessages(each, TABLE_MESSAGES)]))}
        showHow={showHow}
        exit="/home"
      />
    </>
  );
}
