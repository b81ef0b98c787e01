import { useEffect, useEffectEvent } from "react";
import { botDelay } from "./pace";
import { isBotsMove } from "./table-state";
import type { Play } from "./use-play";

/** A voice that never reports its end must not stop the game. */
const MOST_WAITS_FOR_VOICE = 8;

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
