// A made-up turn that the page plays by itself, to show a child how a game goes. It is never stored or counted.
import type { Message } from "@/lib/tutor/message";

export type DemoButton = "roll" | "check" | "noneLeft" | "stop" | "hint" | `key ${number}` | `row ${number}`;

export interface DemoScene {
  say: Message;
  dice: number[];
  /** Positions of the dice that are kept or counted when the scene begins. */
  marked?: number[];
  /** What stands before "=" and the answer box. */
  question?: string;
  /** In place of a question: the number that the tapped dice make. */
  target?: number;
  buttons: DemoButton[];
  /** What the hand taps, in order. A die goes by its position. */
  taps: (DemoButton | `die ${number}`)[];
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** The part of a scene in which the hand enters `answer`. */
export function typing(answer: number): Pick<DemoScene, "buttons" | "taps"> {
  const key = (digit: number | string): DemoButton => `key ${Number(digit)}`;
  return { buttons: [...DIGITS.map(key), "check"], taps: [...[...String(answer)].map(key), "check"] };
}
