import { randomInt } from "node:crypto";
import { diceFrom, type DiceSource } from "@/lib/engine/seeded";
import type { TableState } from "@/lib/engine/state";
import { db } from "../platform/db";
import { LATEST_PROMPTS, learnerFrom, type Learner } from "@/lib/tutor/learner";
import { gameAt } from "../play/game-at";
import { skillLevelsOf } from "./skill-levels";

const random = (): number => randomInt(2 ** 32) / 2 ** 32;

export async function learnerOf(studentId: string): Promise<Learner> {
  const [skills, recent] = await Promise.all([
    skillLevelsOf(studentId),
    db().prompt.findMany({
      where: { studentId, counted: true },
      orderBy: { at: "desc" },
      take: LATEST_PROMPTS,
      select: { fact: true, firstTry: true },
    }),
  ]);
  return learnerFrom(skills, recent.reverse());
}

/** The dice for this child's next roll at a practice table. The caller checks access. */
export async function practiceDiceFor(studentId: string, state: TableState): Promise<DiceSource> {
  const game = gameAt(state.setup);
  return game.practiceDice?.(state.board, await learnerOf(studentId), random) ?? diceFrom(random);
}
