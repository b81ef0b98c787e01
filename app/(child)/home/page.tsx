import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Home } from "@/components/child/home/home";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { FREE_PLAY_PRESETS } from "@/lib/games";
import { faceOf } from "@/lib/games/game-face";
import { viewHome } from "@/lib/server/home/view-home";
import { pageMessages, translator } from "@/lib/server/platform/messages";
import { childForPage } from "@/lib/server/requests/child-for-page";

const GROUPS = ["home", "garden", "checkup", "child", "speech", "pictures", "games", "presets"];

export async function generateMetadata(): Promise<Metadata> {
  return { title: translator((await childForPage()).locale)("child.home") };
}

export default async function HomePage({
  searchParams,
}: {
  searchParams: Promise<{ open?: string }>;
}): Promise<ReactNode> {
  const { actor, id, name, locale, diceStyle, readAloud, classmates } = await childForPage();
  return (
    <MessagesProvider locale={locale} messages={pageMessages(locale, GROUPS)}>
      <Home
        first={await viewHome(actor)}
        linkedId={(await searchParams).open}
        name={name}
        player={{ id, diceStyle, readAloud }}
        classmates={classmates}
        freePlay={FREE_PLAY_PRESETS.map((preset) => faceOf(preset.game, preset))}
      />
    </MessagesProvider>
  );
}
