import { createContext, use } from "react";
import type { DiceStyle } from "./dice/die";

/** Whoever is signed in, and how they like the game shown. */
export interface Player {
  id: string;
  diceStyle: DiceStyle;
  readAloud: "button" | "always";
}

interface DiceLook {
  diceStyle: DiceStyle;
  highestFace: number;
}

export const DiceLookContext = createContext<DiceLook>({ diceStyle: "pips", highestFace: 6 });

/** The props that every die at this table is drawn with. */
export function useDiceLook(): DiceLook {
  return use(DiceLookContext);
}
