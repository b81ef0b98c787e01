import type { DiceKind, Seating } from "./wire";

/** Who may sit at a table with each kind of dice. Practice dice suit one child; real dice need one shared screen. */
export const SEATINGS_FOR_DICE: Record<DiceKind, Seating[]> = {
  fair: ["solo", "bot", "sharedDevice", "ownDevices"],
  practice: ["solo"],
  real: ["solo", "sharedDevice"],
};
