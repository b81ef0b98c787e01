import { seededRandom, type DiceSource } from "@/lib/engine/seeded";
import type { Stone, Walk } from "@/lib/engine/stone";
import { nextChosenStone, nextStone } from "@/lib/path/next-stone";
import { currentPath } from "./current-path";
import { readPath } from "./read-path";

const SEEDS = 2 ** 30;

export interface ChosenStone {
  stone: Stone;
  /** On the path, the stage that it was chosen for. */
  stage: number | null;
}

/** `pathMinutes` is null for Stepping Stones that is played by itself, which moves nobody on the path. */
export async function chooseStone(
  studentId: string,
  walk: Walk,
  pathMinutes: number | null,
  now: Date,
  dice: DiceSource,
): Promise<ChosenStone> {
  const [seed = 0] = dice(1, SEEDS);
  const random = seededRandom(seed);
  if (pathMinutes === null)
    return { stone: nextChosenStone(await readPath(studentId, now), walk, random), stage: null };
  const child = { ...(await currentPath(studentId, now)), minutes: pathMinutes };
  return { stone: nextStone(child, walk, random), stage: child.place.stage };
}
