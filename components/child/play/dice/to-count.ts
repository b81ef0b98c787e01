import type { Play } from "@/lib/client/use-play";
import { drawingOf } from "../prompts";

export interface ToCount {
  /** Positions of the dice that the question asks the child to tap. */
  all: number[];
  /** Those not tapped yet. Tapping is not graded, so a child who goes straight to an answer or a hint has none left. */
  left: number[];
}

/** Null unless the open question begins with counting some of the dice. */
export function diceToCount({ view: { prompt, board }, input, draft }: Play): ToCount | null {
  const face = prompt && input === "number" && drawingOf(prompt.asked).countsFace?.(prompt.asked);
  if (!face) return null;
  const all = board.dice.flatMap((shown, position) => (shown === face ? position : []));
  const answering = prompt.steps > 0 || draft.typed !== "";
  return { all, left: answering ? [] : all.filter((position) => !draft.positions.includes(position)) };
}
