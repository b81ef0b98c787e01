"use client";

import { useState, type ComponentType, type ReactNode } from "react";
import type { DiceStyle } from "../dice/die";
import type { Picture } from "@/lib/tutor/hints/types";
import { ArrayToTap, WorkedArray } from "./array-pictures";
import { Doubles, PlaceValue } from "./block-pictures";
import { PictureContext, type PictureOf } from "./canvas";
import { EqualGroups, PatternCheck } from "./category-pictures";
import { CountPips, PartnerFrame, TenFrames } from "./counting-pictures";
import { FillTarget, Group, NoGroup } from "./group-pictures";
import { Jumps, NumberLine } from "./line-pictures";
import { Compare, CuePicture, Missing, ShapePicture, Wanted } from "./nudge-pictures";
import { CrossOut, HopsUp, JumpsDown, JumpsUp } from "./subtracting-pictures";

const COMPONENTS: { [Type in Picture["type"]]: ComponentType<PictureOf<Type>> } = {
  compare: Compare,
  wanted: Wanted,
  missing: Missing,
  cue: CuePicture,
  shape: ShapePicture,
  fillTarget: FillTarget,
  countPips: CountPips,
  tenFrames: TenFrames,
  numberLine: NumberLine,
  partnerFrame: PartnerFrame,
  equalGroups: EqualGroups,
  placeValue: PlaceValue,
  patternCheck: PatternCheck,
  doubles: Doubles,
  jumps: Jumps,
  group: Group,
  noGroup: NoGroup,
  crossOut: CrossOut,
  hopsUp: HopsUp,
  jumpsUp: JumpsUp,
  jumpsDown: JumpsDown,
  array: ArrayToTap,
  workedArray: WorkedArray,
};

interface Props {
  picture: Picture;
  diceStyle?: DiceStyle;
  /** Called with each count as the child taps, to read it aloud. */
  onSay?: (text: string) => void;
  /** The dice that the child has selected in the game. Without it, as in a replay, the picture keeps its own selection. */
  chosen?: number[];
  /** Called with the dice that the child tries in the picture. */
  onChoose?: (positions: number[]) => void;
}

/** Fills its parent's box. From 330 by 150 pixels up, everything to tap is at least 48 pixels. */
export function HintPicture({ picture, diceStyle = "pips", onSay, chosen, onChoose }: Props): ReactNode {
  const [said, setSaid] = useState({ text: "", taps: 0 });
  const Component = COMPONENTS[picture.type] as ComponentType<Picture>;

  function announce(text: string): void {
    setSaid({ text, taps: said.taps + 1 });
    onSay?.(text);
  }

  return (
    <div className="relative size-full" data-picture={picture.type}>
      <PictureContext value={{ diceStyle, announce, chosen, choose: onChoose }}>
        {/* The key resets the child's taps when the picture changes, and keeps them when the server sends the same one again. */}
        <Component key={JSON.stringify(picture)} {...picture} />
      </PictureContext>
      <span aria-live="polite" className="sr-only">
        {/* A new element each time, so that the same words are announced again. */}
        <span key={said.taps}>{said.text}</span>
      </span>
    </div>
  );
}
