import clsx from "clsx";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DiceStyle } from "@/components/child/play/dice/die";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { ChildSeating } from "@/lib/engine/wire";
import { SampleDice } from "./offer-cards";
import type { Offer } from "./plan";
import { SeatingButtons } from "./seating-buttons";

interface Props {
  offers: Offer[];
  titleOf: (offer: Offer) => string;
  diceStyle: DiceStyle;
  onChoose: (offer: Offer, seating: ChildSeating) => void;
}

/** The day's two games, side by side. One tap plays alone. */
export function GameChoice({ offers, titleOf, diceStyle, onChoose }: Props): ReactNode {
  const t = useTranslations("home.path");
  const titles = offers.map(titleOf);
  const sameName = new Set(titles).size < titles.length;
  return (
    <ul className="grid grid-cols-2 gap-3 md:gap-4">
      {offers.map((offer, index) => (
        <li key={offer.key} data-choice={index} className="flex min-w-0 flex-col gap-3">
          <button
            type="button"
            data-next={index === 0 ? "" : undefined}
            onClickCapture={swallowSecondTap}
            onClick={() => onChoose(offer, "solo")}
            className={clsx(
              "flex flex-1 flex-col items-center justify-between gap-3 rounded-4xl border-b-8 border-black/20 p-3 text-white shadow-card hover:brightness-110 active:translate-y-0.5 md:p-4",
              index === 0 ? "bg-brand" : "bg-plum",
            )}
          >
            <span aria-hidden className="flex min-h-20 items-center">
              <SampleDice offer={offer} diceStyle={diceStyle} size="w-10 md:w-12" wrap />
            </span>
            <span className="max-w-full text-xl leading-tight font-semibold wrap-break-word md:text-2xl">
              {titles[index]}{" "}
              {sameName && (
                <span className="text-lg font-normal max-md:block md:text-xl">
                  {t("dice", { count: offer.face.dice.length })}
                </span>
              )}
            </span>
            <span className="grid size-16 place-items-center rounded-full bg-sun text-ink">
              <Play aria-hidden className="size-1/2 fill-ink" />
            </span>
          </button>
          <SeatingButtons seatings={["bot"]} onChoose={(seating) => onChoose(offer, seating)} />
        </li>
      ))}
    </ul>
  );
}
