import { useEffect, useState } from "react";
import type { Play } from "@/lib/client/use-play";

/** On a network too slow to bring the demonstration in this time, the game begins without it. */
const GIVE_UP_MS = 4000;

/** Whether a child's first game is being shown to them, and how to end that. Their first question ends it too. */
export function useFirstDemo(
  { view: { board }, phase, draft }: Play,
  firstGame: boolean,
  loaded: boolean,
): [boolean, () => void] {
  const [showing, setShowing] = useState(
    firstGame && !board.lastTurn && board.dice.length === 0 && !board.walk?.taken,
  );
  if (showing && ((phase !== "roll" && phase !== "watch") || draft.faces.length > 0)) setShowing(false);

  useEffect(() => {
    if (loaded) return;
    const timer = setTimeout(() => setShowing(false), GIVE_UP_MS);
    return () => clearTimeout(timer);
  }, [loaded]);

  return [showing, () => setShowing(false)];
}
