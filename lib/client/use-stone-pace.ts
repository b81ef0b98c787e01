import { useEffect, useEffectEvent, useState } from "react";
import type { Play } from "./use-play";

/** Leaves a child who answers 20 stones a minute two seconds for each. */
const HOP_MS = 750;
/** Time to see what was under the cup. */
const CUP_MS = 1000;
/** Time to take in a number sentence that the child did not know. */
const AFTER_HELP_MS = 1800;
const LAST_HOP_MS = 1400;
const LOOK_AGAIN_MS = 250;
/** A voice that never reports its end must not stop the game. */
const MOST_WAITS_FOR_VOICE = 12;

export interface StonePace {
  /** True while the character makes the last hop of a game that has just finished. */
  hopping: boolean;
  /** Whether the latest stone took a miss or a hint. */
  neededHelp: boolean;
}

/** Sends the next roll of Stepping Stones once the character has hopped. `held` keeps it waiting, as while a dialog is open. */
export function useStonePace({ view, waiting, roll }: Play, held: boolean): StonePace {
  const { board, prompt, status } = view;
  const [neededHelp, setNeededHelp] = useState(false);
  if (prompt && neededHelp !== prompt.steps > 0) setNeededHelp(prompt.steps > 0);

  const [landed, setLanded] = useState(status !== "playing");
  const hopping = status === "finished" && !landed;
  useEffect(() => {
    if (!hopping) return;
    const timer = setTimeout(() => setLanded(true), LAST_HOP_MS);
    return () => clearTimeout(timer);
  }, [hopping]);

  // The roll goes through the outbox, which sends it again after a cut network.
  const due = status === "playing" && board.roll !== null && !view.paused && !held && waiting.length === 0;
  const delay = neededHelp ? AFTER_HELP_MS : board.walk?.stone?.layout === "cup" ? CUP_MS : HOP_MS;
  const send = useEffectEvent(roll);
  useEffect(() => {
    if (!due) return;
    let waitsForVoice = neededHelp ? MOST_WAITS_FOR_VOICE : 0;
    let timer = setTimeout(function rollOrWait() {
      if (document.hidden || (globalThis.speechSynthesis?.speaking && waitsForVoice-- > 0))
        timer = setTimeout(rollOrWait, LOOK_AGAIN_MS);
      else send();
    }, delay);
    return () => clearTimeout(timer);
  }, [due, delay, neededHelp, view.version]);

  return { hopping, neededHelp };
}
