import clsx from "clsx";
import { Check, Delete } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Play } from "@/lib/client/use-play";
import { ActionButton, keyClass } from "../action-button";
import { Hand } from "../dice/hand";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const HAND = "-right-1 -bottom-1.5 z-1 size-7 md:size-10";
const KEY = "h-12 md:h-20";

interface Props extends Pick<Play, "pressDigit" | "erase" | "check"> {
  /** Draws dice on the keys. `complete` says that a whole throw has been entered. */
  faces?: { highest: number; draw: (face: number) => ReactNode; complete: boolean };
  /** The key that a hand points at. */
  pointsAt?: string | null;
}

export function Keys({ pressDigit, erase, check, faces, pointsAt }: Props): ReactNode {
  const t = useTranslations("play");
  const forFaces = faces !== undefined;
  const keys = DIGITS.slice(0, faces?.highest);

  return (
    <div
      role="group"
      aria-label={t("keypad")}
      data-keypad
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
          onClick={() => pressDigit(digit)}
          className={clsx(keyClass("plain"), KEY)}
        >
          {faces ? faces.draw(digit) : digit}
          {pointsAt === `key ${digit}` && <Hand className={HAND} />}
        </button>
      ))}
      <button
        type="button"
        data-action="erase"
        aria-label={t("erase")}
        onClick={erase}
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
        aria-disabled={forFaces && !faces.complete}
        onPress={check}
        className={clsx(KEY, "gap-2 max-lg:col-start-6 max-lg:row-start-2 lg:col-span-3")}
      >
        <Check aria-hidden strokeWidth={3} className="size-[1.1em]" />
        <span className="text-2xl max-lg:hidden">{t("check")}</span>
        {pointsAt === "check" && <Hand className={HAND} />}
      </ActionButton>
    </div>
  );
}
