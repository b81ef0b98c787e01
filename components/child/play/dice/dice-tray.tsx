import clsx from "clsx";
import { Check, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { Play } from "@/lib/client/use-play";
import { Die } from "./die";
import { Hand } from "./hand";
import { diceToCount } from "./to-count";
import { nextTap } from "../answer/next-tap";
import { useDiceLook } from "../player";
import { drawingOf } from "../prompts";

const PLACE =
  "relative aspect-square w-full max-w-15 min-w-12 rounded-[20%] md:max-w-24 md:portrait:max-w-32";
const BADGE =
  "pop absolute -top-3.5 -right-1 z-1 size-5 rounded-full bg-brand p-0.5 text-white md:-top-4 md:-right-2 md:size-7 md:p-1";

function EmptyPlaces({ count }: { count: number }): ReactNode {
  return Array.from({ length: count }, (_, place) => (
    <span
      key={place}
      data-empty
      className={clsx(PLACE, "border-2 border-dashed border-brand/40 bg-white/40")}
    />
  ));
}

function ThrownDice({ play: { view, draft, toThrow } }: { play: Play }): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const keeps = view.board.roll?.canKeep && draft.detour !== "correct";
  const held = keeps ? draft.positions.flatMap((at) => view.board.dice[at] ?? []) : [];
  return (
    <>
      {[...held, ...draft.faces].map((face, place) => (
        <span key={place} className={PLACE}>
          <Die
            face={face}
            {...look}
            label={t(place < held.length ? "heldDie" : "die", { face })}
            className={clsx("size-full", place < held.length ? "fill-sun" : "pop")}
          />
          {place < held.length && <Lock aria-hidden className={BADGE} />}
        </span>
      ))}
      <EmptyPlaces count={toThrow - draft.faces.length} />
    </>
  );
}

function RolledDice({ play }: { play: Play }): ReactNode {
  const { view, input, draft, toggleDie } = play;
  const t = useTranslations("play");
  const look = useDiceLook();
  const { board, prompt } = view;
  const highlight = prompt && drawingOf(prompt.asked).highlight?.(prompt.asked);
  const toCount = diceToCount(play);
  const Badge = input === "hold" ? Lock : Check;

  return board.dice.map((face, position) => {
    const tappable = input === "group" || input === "hold" || toCount?.all.includes(position);
    const tapped = toCount ? !toCount.left.includes(position) : draft.positions.includes(position);
    const marked = tappable ? tapped : highlight?.dice.includes(position);
    const pointedAt = toCount
      ? draft.positions.length === 0 && toCount.left[0] === position
      : nextTap(play) === `die ${position}`;
    const die = (
      <span
        // A new key for each roll plays the animation again.
        key={`${board.round} ${board.activeSeat} ${board.rollsUsed}`}
        style={{ animationDelay: `${position * 25}ms` }}
        className={clsx("block", !board.kept.includes(position) && "tumble")}
      >
        <Die
          face={face}
          {...look}
          label={tappable ? undefined : t("die", { face })}
          className={clsx(
            "size-full drop-shadow-sm motion-safe:transition-transform",
            marked && "-translate-y-1.5 fill-sun",
            highlight && !marked && (highlight.counted.includes(position) ? "fill-sky-soft" : "opacity-45"),
          )}
        />
      </span>
    );
    if (!tappable) {
      return (
        <span key={position} className={PLACE}>
          {die}
        </span>
      );
    }
    return (
      <button
        key={position}
        type="button"
        aria-label={t(input === "hold" ? "holdDie" : "die", { face })}
        aria-pressed={marked}
        data-start={(position === 0 && !toCount) || undefined}
        onClick={() => toggleDie(position)}
        className={PLACE}
      >
        {die}
        {pointedAt && <Hand className="right-0 -bottom-4 z-1 size-8 md:size-11" />}
        {marked && <Badge aria-hidden strokeWidth={3} className={BADGE} />}
      </button>
    );
  });
}

export function DiceTray({ play }: { play: Play }): ReactNode {
  const t = useTranslations("play");
  const { dice, roll } = play.view.board;
  return (
    <div
      role="group"
      aria-label={t("dice")}
      data-tray
      // Children often tap the empty tray instead of the Roll button, so that rolls too.
      onClick={(event) => {
        if (play.phase !== "roll" || play.input !== null) return;
        swallowSecondTap(event);
        play.roll();
      }}
      className="flex h-19 shrink-0 items-center justify-center gap-1 rounded-3xl bg-brand-soft px-2 shadow-[inset_0_2px_6px_rgb(15_110_102/0.12)] md:h-32 md:gap-3 md:px-4 md:portrait:h-48 sideways:col-start-2 sideways:row-start-3 sideways:h-16 sideways:rounded-2xl sideways:px-1"
    >
      {play.input === "faces" ? (
        <ThrownDice play={play} />
      ) : dice.length > 0 ? (
        <RolledDice play={play} />
      ) : (
        <EmptyPlaces count={roll?.count ?? 0} />
      )}
    </div>
  );
}
