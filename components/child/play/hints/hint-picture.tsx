"use client";

import { useState, type ReactNode } from "react";
import type { DiceStyle } from "../dice/die";
import type { Picture } from "@/lib/tutor/hints/types";
import { Doubles, PlaceValue } from "./block-pictures";
import { PictureContext } from "./canvas";
import { EqualGroups, PatternCheck } from "./category-pictures";
import { CountPips, PartnerFrame, TenFrames } from "./counting-pictures";
import { FillTarget, Group, NoGroup } from "./group-pictures";
import { Jumps, NumberLine } from "./line-pictures";
import { Compare, CuePicture, Missing, ShapePicture, Wanted } from "./nudge-pictures";

function Drawing({ picture }: { picture: Picture }): ReactNode {
  switch (picture.type) {
    case "compare":
      return <Compare {...picture} />;
    case "wanted":
      return <Wanted {...picture} />;
    case "missing":
      return <Missing {...picture} />;
    case "cue":
      return <CuePicture {...picture} />;
    case "shape":
      return <ShapePicture {...picture} />;
    case "fillTarget":
      return <FillTarget {...picture} />;
    case "countPips":
      return <CountPips {...picture} />;
    case "tenFrames":
      return <TenFrames {...picture} />;
    case "numberLine":
      return <NumberLine {...picture} />;
    case "partnerFrame":
      return <PartnerFrame {...picture} />;
    case "equalGroups":
      return <EqualGroups {...picture} />;
    case "placeValue":
      return <PlaceValue {...picture} />;
    case "patternCheck":
      return <PatternCheck {...picture} />;
    case "doubles":
      return <Doubles {...picture} />;
    case "jumps":
      return <Jumps {...picture} />;
    case "group":
      return <Group {...picture} />;
    case "noGroup":
      return <NoGroup {...picture} />;
  }
}

interface Props {
  picture: Picture;
  diceStyle?: DiceStyle;
  /** Called with each count as the child taps, to read it aloud. */
  onSay?: (text: string) => void;
  /** The dice chosen on the table, which the picture then shows. With no table, it keeps its own. */
  chosen?: number[];
  /** Called with the dice that the child tries in the picture. */
  onChoose?: (positions: number[]) => void;
}

/** Fills its parent's box. From 330 by 150 pixels up, everything to tap is at least 48 pixels. */
export function HintPicture({ picture, diceStyle = "pips", onSay, chosen, onChoose }: Props): ReactNode {
  const [said, setSaid] = useState({ text: "", taps: 0 });

  function announce(text: string): void {
    setSaid({ text, taps: said.taps + 1 });
    onSay?.(text);
  }

  return (
    <div className="relative size-full" data-picture={picture.type}>
      <PictureContext value={{ diceStyle, announce, chosen, choose: onChoose }}>
        {/* A new picture starts uncounted; the same one arriving in a fresh view keeps the child's taps. */}
        <Drawing key={JSON.stringify(picture)} picture={picture} />
      </PictureContext>
      <span aria-live="polite" className="sr-only">
        {/* A new element each time, so that the same words are announced again. */}
        <span key={said.taps}>{said.text}</span>
      </span>
    </div>
  );
}
