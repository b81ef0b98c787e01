import { useState } from "react";
import type { Play } from "@/lib/client/use-play";
import { drawingOf } from "../prompts";
import { filledSlots, nextSlots, type Slots } from "./slots";

/** The classes of the tray's row and of one place in it, which the leaving dice share so as to start where they lay. */
export const ROW = "flex items-center justify-center gap-1 px-2 md:gap-3 md:px-4 sideways:px-1";
export const PLACE =
  "relative aspect-square w-full max-w-15 min-w-12 rounded-[20%] md:max-w-24 md:portrait:max-w-32";

export function useSlots({ view: { board }, draft, news }: Play): Slots {
  const roll = `${board.round} ${board.activeSeat} ${board.rollsUsed}`;
  const [slots, setSlots] = useState(() => filledSlots(roll, board.dice));
  const [chosen, setChosen] = useState(draft.positions);
  if (chosen.join() !== draft.positions.join()) setChosen(draft.positions);
  if (slots.roll === roll && slots.dice.join() === board.dice.join()) return slots;

  const groupFound = news?.type === "right" && drawingOf(news).input === "group";
  const next = nextSlots(slots, roll, board.dice, chosen, groupFound);
  setSlots(next);
  return next;
}
