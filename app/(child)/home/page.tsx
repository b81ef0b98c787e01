import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Home } from "@/components/child/home/home";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { FREE_PLAY_PRESETS } from "@/lib/games";
import { faceOf } from "@/lib/games/game-face";
import { pageMessages, translator } from "@/lib/server/platform/messages";
import { homeFeed } from "@/lib/server/requests/child-feeds";
import { childForPage, namesForPage } from "@/lib/server/requests/child-for-page";
import { firstValue } from "@/lib/server/requests/feed";
import { studentForPage } from "@/lib/server/requests/page";

const GROUPS = ["home", "garden", "checkup", "child", "speech", "pictures", "games", "presets"];

export async function generateMetadata(): Promise<Metadata> {
  return { title: translator((await childForPage()).locale)("child.home") };
}

export default async function HomePage({
  searchParams,
}: {
  searchParams: Promise<{ open?: string }>;
}): Promise<ReactNode> {
  const [first, { id, locale, diceStyle, readAloud }, { name, classmates }] = await Promise.all([
    firstValue(homeFeed(await studentForPage())),
    childForPage(),
    namesForPage(),
  ]);
  return (
    <MessagesProvider locale={locale} messages={pageMessages(locale, GROUPS)}>
      <Home
        first={first}
        linkedId={(await searchParams).open}
        name={name}
        player={{ id, diceStyle, readAloud }}
        classmates={classmates}
        freePlay={FREE_PLAY_PRESETS.map((preset) => faceOf(preset.game, preset))}
      />
    </MessagesProvider>
  );
}
