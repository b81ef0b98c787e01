import { randomInt } from "node:crypto";
import type { DiceSource } from "@/lib/engine/seeded";

export const fairDice: DiceSource = (count, highestFace) =>
  Array.from({ length: count }, () => randomInt(1, highestFace + 1));
