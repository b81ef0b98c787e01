import { useEffect, useEffectEvent } from "react";
import type { TableView } from "@/lib/engine/wire";
import { isBotsMove } from "./table-state";
import type { Play } from "./use-play";

const MOVE_MS = 1500;
/** Time to take in a number sentence, or the roll for who starts. */
const READING_MS = 2500;
/** Classmates on their own devices may still be working on the bot's question. */
const CLASSMATES_MS = 8000;
/** How long the bot waits, from the last key, for a child who is answering the bot's question too. */
const THINKING_MS = 45_000;

/** A voice that never reports its end must not stop the game. */
const MOST_WAITS_FOR_VOICE = 4;

function botDelay(view: TableView): number {
  if (view.prompt && !view.prompt.solved) return THINKING_MS;
  const shared = view.seating === "ownDevices" && view.names.length - view.bots.length > 1;
  if (view.answering && shared) return CLASSMATES_MS;
  return view.lastEvent === null || view.lastEvent.type === "confirmed" ? READING_MS : MOVE_MS;
}

/** Lets a bot move at a pace that a child can follow. `held` keeps it waiting, as while a dialog is open. */
export function useBotPace({ view, draft, moveBot }: Play, held: boolean): void {
  const due = isBotsMove(view) && !held;
  const delay = botDelay(view);
  const move = useEffectEvent(moveBot);

  useEffect(() => {
    if (!due) return;
    let waitsForVoice = 0;
    // It repeats, so that a lost request or a sentence being read aloud costs only one more wait.
    const timer = setInterval(() => {
      if (document.hidden) return;
      if (globalThis.speechSynthesis?.speaking && waitsForVoice++ < MOST_WAITS_FOR_VOICE) return;
      void move();
    }, delay);
    return () => clearInterval(timer);
  }, [due, delay, view.version, view.ownSteps, draft.typed]);
}
