import clsx from "clsx";
import { Check, Lock } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { Play } from "@/lib/client/use-play";
import { Die } from "./die";
import { Hand } from "./hand";
import type { Slots } from "./slots";
import { PLACE, ROW, useSlots } from "./use-slots";
import type { Extras } from "../use-extras";
import { diceToCount } from "./to-count";
import { nextTap } from "../answer/next-tap";
import { useDiceLook } from "../player";
import { drawingOf } from "../prompts";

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

function RolledDice({ play, slots }: { play: Play; slots: Slots }): ReactNode {
  const { view, input, draft, toggleDie } = play;
  const t = useTranslations("play");
  const look = useDiceLook();
  const { board, prompt } = view;
  const highlight = prompt && drawingOf(prompt.asked).highlight?.(prompt.asked);
  const toCount = diceToCount(play);
  const justRolled = view.lastEvent?.type === "roll";
  const Badge = input === "hold" ? Lock : Check;

  return Array.from({ length: slots.count }, (_, slot) => {
    const position = slots.of.indexOf(slot);
    const face = board.dice[position];
    if (face === undefined) return <span key={slot} className={PLACE} />;
    const tappable = input === "group" || input === "hold" || toCount?.all.includes(position);
    const tapped = toCount ? !toCount.left.includes(position) : draft.positions.includes(position);
    const marked = tappable ? tapped : highlight?.dice.includes(position);
    const pointedAt = toCount
      ? draft.positions.length === 0 && toCount.left[0] === position
      : nextTap(play) === `die ${position}`;
    const die = (
      <span
        // A new key for each roll plays the animation again.
        key={slots.roll}
        style={{ animationDelay: `${slot * 30}ms`, "--spin": slot % 2 ? 1 : -1 } as CSSProperties}
        className={clsx(
          "block",
          justRolled && !board.kept.includes(position) && "tumble pointer-events-none",
        )}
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
        <span key={slot} className={PLACE}>
          {die}
        </span>
      );
    }
    return (
      <button
        key={slot}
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

export function DiceTray({ play, extras }: { play: Play; extras: Extras | null }): ReactNode {
  const t = useTranslations("play");
  const { dice, roll } = play.view.board;
  const slots = useSlots(play);
  return (
    <div className="relative shrink-0 sideways:col-start-2 sideways:row-start-3">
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
        className={clsx(
          ROW,
          "h-19 rounded-3xl bg-brand-soft shadow-[inset_0_2px_6px_rgb(15_110_102/0.12)] md:h-32 md:portrait:h-48 sideways:h-16 sideways:rounded-2xl",
        )}
      >
        {play.input === "faces" ? (
          <ThrownDice play={play} />
        ) : dice.length > 0 ? (
          <RolledDice play={play} slots={slots} />
        ) : (
          <EmptyPlaces count={roll?.count ?? 0} />
        )}
      </div>
      {extras && <extras.Flourishes board={play.view.board} slots={slots} />}
    </div>
  );
}
