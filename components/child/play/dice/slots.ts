// Dice stay where they landed when a group is taken out, so that none moves under a finger.
import { facesAt, facesBeside } from "@/lib/tutor/question";

export interface Slots {
  /** Names the roll that filled them. */
  roll: string;
  dice: number[];
  /** How many slots the roll filled, and which of them each die is in. */
  count: number;
  of: number[];
  /** The group that has just been taken out. */
  leaving: { face: number; slot: number }[];
}

export function filledSlots(roll: string, dice: number[]): Slots {
  return { roll, dice, count: dice.length, of: [...dice.keys()], leaving: [] };
}

/** Which of `before` stayed to make `after`. Equal dice cannot be told apart, so the child's own choice comes first. */
function stayed(before: number[], after: number[], chosen: number[]): number[] {
  if (facesBeside(before, chosen).join() === after.join())
    return [...before.keys()].filter((at) => !chosen.includes(at));
  let from = 0;
  return after.map((face) => (from = before.indexOf(face, from) + 1) - 1);
}

/** `groupFound`: the change was a group being confirmed, which may also have ended the turn. */
export function nextSlots(
  before: Slots,
  roll: string,
  dice: number[],
  chosen: number[],
  groupFound: boolean,
): Slots {
  const fewer = dice.length < before.dice.length && (dice.length === 0 ? groupFound : roll === before.roll);
  const kept = stayed(before.dice, dice, chosen);
  if (!fewer || facesAt(before.dice, kept).join() !== dice.join()) return filledSlots(roll, dice);
  const leaving = before.dice.flatMap((face, at) =>
    kept.includes(at) ? [] : { face, slot: before.of[at]! },
  );
  return { roll, dice, count: before.count, of: facesAt(before.of, kept), leaving };
}
