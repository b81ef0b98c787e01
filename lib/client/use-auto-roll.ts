import { useEffect, useEffectEvent, useState } from "react";
import { rollDelay } from "./pace";
import { rollsItself } from "./table-state";
import type { Play } from "./use-play";

const LOOK_AGAIN_MS = 250;
/** A voice that never reports its end must not stop the game. */
const MOST_WAITS_FOR_VOICE = 20;

/**
 * Sends the rolls that leave the child nothing to decide. `held` keeps them waiting, as while a dialog is open.
 * Returns whether the latest question took a miss or a hint.
 */
export function useAutoRoll({ view, waiting, roll }: Play, held: boolean): boolean {
  const { board, prompt } = view;
  const [neededHelp, setNeededHelp] = useState(false);
  if (prompt && neededHelp !== prompt.steps > 0) setNeededHelp(prompt.steps > 0);

  // The roll goes through the outbox, which sends it again after a cut network.
  const due = rollsItself(view) && !view.paused && !held && waiting.length === 0;
  const delay = rollDelay(view, neededHelp);
  // A stone that was known gets only a word of praise, which the next question may cut off.
  const hearsOut = neededHelp || !board.walk;
  const send = useEffectEvent(roll);
  useEffect(() => {
    if (!due) return;
    let waitsForVoice = hearsOut ? MOST_WAITS_FOR_VOICE : 0;
    let timer = setTimeout(function rollOrWait() {
      if (document.hidden || (globalThis.speechSynthesis?.speaking && waitsForVoice-- > 0))
        timer = setTimeout(rollOrWait, LOOK_AGAIN_MS);
      else send();
    }, delay);
    return () => clearTimeout(timer);
  }, [due, delay, hearsOut, view.version]);

  return neededHelp;
}
