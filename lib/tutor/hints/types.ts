import type { Message } from "../message";
import type { Answer } from "../question";

export type HintStep = 1 | 2 | 3;

/** What a category looks for, without what it scores. */
export type Shape =
  | { type: "face"; face: number }
  | { type: "run"; from: number }
  /** Sets of alike dice: a full house is `[3, 2]`. */
  | { type: "alike"; sizes: number[] };

/** The icon of a first hint, for a child who cannot read its words. */
export type Cue =
  "count" | "join" | "everyDie" | "digitOrder" | "tens" | "ones" | "takeAway" | "apart" | "groups" | "zero";

/** Step 1 may show only the target, the category and `tried`, which is the child's wrong answer. */
export type NudgePicture =
  | { type: "compare"; faces: number[]; highestFace: number; target: number }
  | { type: "wanted"; dice: "one" | "two" | "some"; target: number }
  | { type: "missing"; target: number; tried: number | null }
  | { type: "cue"; cue: Cue; tried: number | null }
  | { type: "shape"; shape: Shape; tried: number | null };

/** Step 2: the question's own numbers, to handle and count. Those with `solved` serve step 3 as well. */
export type ModelPicture =
  | {
      type: "fillTarget";
      dice: number[];
      highestFace: number;
      target: number;
      pairsOnly: boolean;
      /** The dice last tried, for a replay. In play the picture shows those chosen on the table. */
      chosen: number[];
    }
  | { type: "countPips"; dice: number[]; highestFace: number; solved: boolean }
  | { type: "tenFrames"; dice: number[]; highestFace: number; solved: boolean }
  | { type: "numberLine"; start: number; hops: number; solved: boolean }
  | { type: "partnerFrame"; have: number; target: number; highestFace: number; solved: boolean }
  | { type: "crossOut"; whole: number; part: number; solved: boolean }
  | { type: "hopsUp"; whole: number; part: number }
  | { type: "array"; groups: number; size: number }
  | { type: "equalGroups"; dice: number[]; face: number }
  | { type: "placeValue"; addends: [number, number] }
  | {
      type: "patternCheck";
      dice: number[];
      shape: Shape;
      /** What the category gives to dice that fit: fixed points, or the sum of so many dice. */
      reward: { points: number } | { addDice: number };
      /** Null until the worked answer. */
      fits: boolean | null;
    };

/** Step 3 only. */
export type WorkedPicture =
  | { type: "doubles"; addends: [number, number] }
  /** The sum of `terms`, reached from `start` by `jumps`. */
  | { type: "jumps"; terms: number[]; start: number; jumps: number[] }
  /** The jumps from `part` up to `whole`, which add up to the answer. */
  | { type: "jumpsUp"; whole: number; part: number; jumps: number[] }
  /** The jumps down from `whole`, which land on the answer. */
  | { type: "jumpsDown"; whole: number; jumps: number[] }
  /** `firstRows` are worked out together, and the rest added. Null when the rows are counted one by one. */
  | { type: "workedArray"; groups: number; size: number; firstRows: number | null }
  | { type: "group"; dice: number[]; highestFace: number; positions: number[]; target: number }
  /** `nearest` are the faces that come closest to the target, from below and from above. */
  | { type: "noGroup"; nearest: number[][]; highestFace: number; target: number };

export type Picture = NudgePicture | ModelPicture | WorkedPicture;

export interface Help {
  lines: Message[];
  picture: Picture | null;
}

/** Goes to the browser as it is, so only step 3 may hold the answer. */
export interface Hint extends Help {
  step: HintStep;
  /** What to enter to go on. Null before step 3. */
  solution: Answer | null;
}
