import clsx from "clsx";
import { Check, Play, Star, Users } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Die, type DiceStyle } from "@/components/child/play/dice/die";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { HomeAssignment } from "@/lib/server/home/view-home";
import { isPlayable, type Offer } from "./plan";
import type { OfferWords } from "./use-offer-words";

interface Props {
  offer: Offer;
  words: OfferWords;
  diceStyle: DiceStyle;
  onPress: () => void;
}

const MOST_STARS = 6;

/** A star for each game, or a bar where stars would be too many. The card's note says the same in words. */
function Progress({ assignment: { done, goal, daily } }: { assignment: HomeAssignment }): ReactNode {
  if (daily || goal > MOST_STARS) {
    return (
      <span className="block h-3.5 w-28 shrink-0 overflow-hidden rounded-full border-2 border-current">
        <span className="block h-full bg-sun" style={{ width: `${Math.min(1, done / goal) * 100}%` }} />
      </span>
    );
  }
  return (
    <span className="flex">
      {Array.from({ length: goal }, (_, game) => (
        <Star key={game} aria-hidden className={clsx("size-[1.3em]", game < done && "fill-sun")} />
      ))}
    </span>
  );
}

export function SampleDice({
  offer,
  diceStyle,
  size,
  wrap,
}: Pick<Props, "offer" | "diceStyle"> & { size: string; wrap?: boolean }): ReactNode {
  const { dice, highestFace, sign } = offer.face;
  return (
    <span
      className={clsx(
        "flex min-w-0 items-center",
        wrap ? "flex-wrap justify-center gap-1 md:gap-2" : "gap-0.5 md:gap-1",
      )}
    >
      {dice.map((face, position) => (
        <Fragment key={position}>
          {sign && position > 0 && (
            <span aria-hidden className="px-1 text-3xl leading-none font-semibold">
              {sign}
            </span>
          )}
          <span className={clsx("min-w-0", size, position % 2 ? "rotate-6" : "-rotate-6")}>
            <Die face={face} highestFace={highestFace} diceStyle={diceStyle} className="w-full" />
          </span>
        </Fragment>
      ))}
    </span>
  );
}

/** The large card for what the child should play next. */
export function NextCard({ offer, words, diceStyle, onPress }: Props): ReactNode {
  const t = useTranslations("home");
  const { table, assignment } = offer;
  const begun = table !== undefined || assignment?.path?.begun;
  const Icon = table?.awaited ? Users : Play;
  return (
    <button
      type="button"
      data-next
      onClickCapture={swallowSecondTap}
      onClick={onPress}
      className={clsx(
        "flex w-full items-center gap-4 rounded-4xl border-b-8 border-black/20 p-5 text-left text-white shadow-card hover:brightness-110 active:translate-y-0.5 md:gap-6 md:px-8 md:py-6 lg:px-6 lg:py-8",
        table?.awaited ? "bg-plum" : "bg-brand",
      )}
    >
      <span className="grid size-20 shrink-0 place-items-center rounded-full bg-sun text-ink md:size-28">
        <Icon aria-hidden className="size-1/2 fill-ink" />
      </span>
      <span className="flex min-w-0 flex-1 flex-col gap-1 md:gap-2">
        <span className="md:text-xl">{t(table?.awaited ? "tableReady" : begun ? "keepGoing" : "play")}</span>{" "}
        <span className="text-2xl font-semibold wrap-break-word md:text-4xl">{words.title}</span>{" "}
        <span className="flex flex-wrap items-center gap-x-3 md:text-xl">
          {assignment && !assignment.path && <Progress assignment={assignment} />}
          {words.note}
        </span>
        <span className="max-md:hidden">
          <SampleDice offer={offer} diceStyle={diceStyle} size="w-11" />
        </span>
      </span>
    </button>
  );
}

export function OfferCard({ offer, words, diceStyle, onPress, tint }: Props & { tint: string }): ReactNode {
  const { assignment } = offer;
  return (
    <button
      type="button"
      disabled={!isPlayable(offer)}
      onClickCapture={swallowSecondTap}
      onClick={onPress}
      className="relative flex size-full flex-col overflow-hidden rounded-3xl border border-line bg-white text-center shadow-card enabled:border-b-4 enabled:hover:border-brand"
    >
      <span className={clsx("flex h-18 w-full items-center justify-center px-2.5", tint)}>
        <SampleDice offer={offer} diceStyle={diceStyle} size="w-10" />
      </span>
      <span className="flex w-full flex-1 flex-col items-center justify-center gap-1 p-2.5">
        <span className="max-w-full text-lg leading-tight font-semibold wrap-break-word">{words.title}</span>{" "}
        {words.note && (
          <span className="flex flex-wrap items-center justify-center gap-x-2 text-muted">
            {assignment?.complete ? (
              <Check aria-hidden strokeWidth={3} className="size-7 rounded-full bg-good p-1 text-white" />
            ) : (
              assignment && <Progress assignment={assignment} />
            )}
            {words.note}
          </span>
        )}
      </span>
    </button>
  );
}
