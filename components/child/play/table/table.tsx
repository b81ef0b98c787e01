"use client";

import dynamic from "next/dynamic";
import { use, useEffect, type ReactNode } from "react";
import { SetTurnLocale } from "@/components/child/home/child-shell";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { isOwn } from "@/lib/client/table-state";
import { usePlay } from "@/lib/client/use-play";
import type { DemoScene } from "@/lib/engine/demo";
import type { TableView } from "@/lib/engine/wire";
import type { GameFace } from "@/lib/games/game-face";
import type { SeatSettings } from "@/lib/server/home/seat-settings";
import { drawingOf } from "../prompts";

// Each scene is a chunk of its own, so a game never loads the other's. It is part of the first load of its page.
const TableScene = dynamic(() => import("./table-scene"));
const StonesScene = dynamic(() => import("../stones/stones-scene"));

interface Props {
  first: TableView;
  face: GameFace;
  demo: DemoScene[];
  /** Whoever is signed in. */
  player: SeatSettings & { id: string };
  /** On a shared device, by seat. */
  seats?: (SeatSettings | null)[];
  /** The `TABLE_MESSAGES` of each language at the table. */
  languages: Record<string, string>;
  showHow: boolean;
  exit: string;
}

/** Plays any game from its `TableView`, in the language and dice style of the child whose turn it is. */
export function Table({ first, player, seats = [], languages, ...scene }: Props): ReactNode {
  const play = usePlay(first, player.id, drawingOf);
  const { activeSeat } = play.view.board;
  const { locale, ...settings } = (isOwn(play.view, activeSeat) && seats[activeSeat]) || player;
  const setTurnLocale = use(SetTurnLocale);
  useEffect(() => {
    setTurnLocale(locale);
    return () => setTurnLocale(null);
  }, [locale, setTurnLocale]);
  const Scene = play.view.board.walk ? StonesScene : TableScene;
  return (
    <MessagesProvider locale={locale} messages={languages[locale]}>
      <Scene play={play} player={settings} {...scene} />
    </MessagesProvider>
  );
}
