import type { ReactNode } from "react";
import type { Play } from "@/lib/client/use-play";
import { Die } from "../dice/die";
import { useDiceLook } from "../player";
import { Keys } from "./keys";
import { nextTap } from "./next-tap";

/** Digit keys for an answer, or die keys for entering a throw of real dice. */
export function Keypad({ play }: { play: Play }): ReactNode {
  const look = useDiceLook();
  const { pressDigit, erase, check } = play;
  const faces = {
    highest: look.highestFace,
    draw: (face: number) => <Die face={face} {...look} className="size-9 md:size-14" />,
    complete: play.draft.faces.length >= play.toThrow,
  };
  return (
    <Keys
      {...{ pressDigit, erase, check }}
      faces={play.input === "faces" ? faces : undefined}
      pointsAt={nextTap(play)}
    />
  );
}
