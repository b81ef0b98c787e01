import type { Message } from "../message";
import type { Pattern } from "../question";
import { say } from "./say";
import type { ModelPicture, Shape } from "./types";

/** A pattern that dice can fail to show. */
export type RequiredPattern = Exclude<Pattern, { type: "anyDice" }>;

export function shapeOf(pattern: RequiredPattern): Shape {
  switch (pattern.type) {
    case "face":
      return { type: "face", face: pattern.face };
    case "straight":
      return { type: "run", from: pattern.from };
    case "fullHouse":
      return { type: "alike", sizes: [3, 2] };
    case "fourAlike":
      return { type: "alike", sizes: [4] };
    case "allAlike":
      return { type: "alike", sizes: [5] };
  }
}

export function lookFor(pattern: RequiredPattern): Message {
  if (pattern.type === "face") return say("lookFor.face", { face: pattern.face });
  if (pattern.type === "straight") return say("lookFor.straight", { from: pattern.from });
  return say(`lookFor.${pattern.type}`);
}

/** The dice lined up under the pattern: a run in order, otherwise the biggest set of alike dice first. */
export function patternCheck(dice: number[], pattern: RequiredPattern, fits: boolean | null): ModelPicture {
  const alike = (face: number): number =>
    pattern.type === "straight" ? 0 : dice.filter((other) => other === face).length;
  const addDice = pattern.type === "fourAlike" && pattern.adds === "fourDice" ? 4 : dice.length;
  return {
    type: "patternCheck",
    dice: [...dice].sort((a, b) => alike(b) - alike(a) || a - b),
    shape: shapeOf(pattern),
    reward: "points" in pattern ? { points: pattern.points } : { addDice },
    fits,
  };
}
