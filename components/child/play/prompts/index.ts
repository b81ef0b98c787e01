import type { PromptKind } from "@/lib/tutor/prompts";
import { addLeft } from "./add-left";
import { addToTotal } from "./add-to-total";
import type { Drawing } from "./drawing";
import { findGroup } from "./find-group";
import { gap } from "./gap";
import { missingPartner } from "./missing-partner";
import { scoreCategory } from "./score-category";
import { takeAway } from "./take-away";
import { times } from "./times";

const DRAWINGS: { [Kind in PromptKind]: Drawing<Kind> } = {
  findGroup,
  addLeft,
  missingPartner,
  scoreCategory,
  addToTotal,
  takeAway,
  gap,
  times,
};

export function drawingOf({ kind }: { kind: PromptKind }): Drawing<PromptKind> {
  return DRAWINGS[kind];
}
