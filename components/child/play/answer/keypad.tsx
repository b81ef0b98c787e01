import clsx from "clsx";
import { Check, Delete } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Play } from "@/lib/client/use-play";
import { ActionButton, keyClass } from "../action-button";
import { Die } from "../dice/die";
import { Hand } from "../dice/hand";
import { nextTap } from "./next-tap";
import { useDiceLook } from "../player";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const HAND = "-right-1 -bottom-1.5 z-1 size-7 md:size-10";
const KEY = "h-12 md:h-20";

/** Digit keys for an answer, or die keys for entering a throw of real dice. */
export function Keypad({ play }: { play: Play }): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const pointsAt = nextTap(play);
  const forFaces = play.input === "faces";
  const keys = forFaces ? DIGITS.slice(0, look.highestFace) : DIGITS;

  return (
    <div
      role="group"
      aria-label={t("keypad")}
      // A tap leaves the focus in the answer box, so that Enter still checks the answer.
      onMouseDown={(event) => event.preventDefault()}
      className="grid grid-cols-6 gap-1.5 text-2xl md:gap-2.5 md:text-4xl lg:grid-cols-3 sideways:gap-1"
    >
      {keys.map((digit) => (
        <button
          key={digit}
          type="button"
          data-key={digit}
          data-start={(forFaces && digit === 1) || undefined}
          aria-label={forFaces ? t("die", { face: digit }) : undefined}
          onClick={() => play.pressDigit(digit)}
          className={clsx(keyClass("plain"), KEY)}
        >
          {forFaces ? <Die face={digit} {...look} className="size-9 md:size-14" /> : digit}
          {pointsAt === `key ${digit}` && <Hand className={HAND} />}
        </button>
      ))}
      <button
        type="button"
        data-action="erase"
        aria-label={t("erase")}
        onClick={play.erase}
        className={clsx(
          keyClass("plain"),
          KEY,
          "max-lg:col-start-6 max-lg:row-start-1",
          forFaces ? "lg:col-span-3" : "lg:col-span-2",
        )}
      >
        <Delete aria-hidden className="size-[1em] text-muted" />
        {pointsAt === "erase" && <Hand className={HAND} />}
      </button>
      <ActionButton
        action="check"
        tone="go"
        aria-label={t("check")}
        aria-disabled={forFaces && play.draft.faces.length < play.toThrow}
        onPress={play.check}
        className={clsx(KEY, "gap-2 max-lg:col-start-6 max-lg:row-start-2 lg:col-span-3")}
      >
        <Check aria-hidden strokeWidth={3} className="size-[1.1em]" />
        <span className="text-2xl max-lg:hidden">{t("check")}</span>
        {pointsAt === "check" && <Hand className={HAND} />}
      </ActionButton>
    </div>
  );
}
