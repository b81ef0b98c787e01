import { ArrowRight, Check } from "lucide-react";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Hand } from "@/components/child/play/dice/hand";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { ENOUGH_TRIES } from "@/lib/garden/earning";
import type { GardenView } from "@/lib/server/garden/view-garden";
import { Art } from "./art";

/** The big button once the day's work is done. */
export function OpenPresent({ waiting, onOpen }: { waiting: number; onOpen: () => void }): ReactNode {
  const t = useTranslations("garden");
  return (
    <button
      type="button"
      data-present={waiting}
      onClickCapture={swallowSecondTap}
      onClick={onOpen}
      className="relative flex w-full items-center gap-4 rounded-4xl border-b-8 border-black/20 bg-sun p-4 text-left text-2xl font-semibold shadow-card hover:brightness-105 active:translate-y-0.5 md:p-6 md:text-3xl"
    >
      <span className="shrink-0 rounded-full bg-white p-3">
        <Art name="wrapped-gift" className="wiggling w-16 md:w-24" />
      </span>
      {t("open", { count: waiting })}
      <Hand className="right-4 -bottom-3 size-11" />
    </button>
  );
}

/** For a day that was finished by guessing: a tick for each real try, on the way to the present. */
export function TriesOwed({ owed }: { owed: number }): ReactNode {
  const t = useTranslations("garden");
  return (
    <div
      data-tries-owed={owed}
      className="space-y-2 rounded-4xl bg-sky-soft p-4 text-lg font-semibold md:text-xl"
    >
      <p>{t("triesOwed", { count: owed })}</p>
      <div aria-hidden className="flex items-center gap-1">
        {Array.from({ length: ENOUGH_TRIES }, (_, at) => (
          <Check
            key={at}
            strokeWidth={4}
            className={clsx(
              "aspect-square h-auto min-w-0 flex-1 rounded-full p-1",
              at < ENOUGH_TRIES - owed ? "bg-good text-white" : "bg-white text-transparent",
            )}
          />
        ))}
        <Art name="wrapped-gift" className="w-12" />
      </div>
    </div>
  );
}

/** What the next present holds, in the sky above the character. A moon says that it is for another day. */
export function NextPresent({ garden: { offers, earnedToday, waiting } }: { garden: GardenView }): ReactNode {
  return (
    <div
      aria-hidden
      data-next-present
      className="pointer-events-none absolute top-[3%] left-[3%] flex w-[53%] items-center justify-between rounded-full bg-white/90 px-[2.5%] py-[1%] shadow-card"
    >
      <span className="relative w-[24%]">
        <Art name="wrapped-gift" className="w-full" />
        {earnedToday && waiting === 0 && (
          <Art
            name="crescent-moon"
            className="absolute -right-1/4 -bottom-1/6 w-3/5 rounded-full bg-[#2c2a63] p-[8%]"
          />
        )}
      </span>
      <ArrowRight className="h-auto w-[9%] text-muted" />
      {offers.map(({ thing }) => (
        <Art key={thing} name={thing} className="w-[19%]" />
      ))}
    </div>
  );
}
