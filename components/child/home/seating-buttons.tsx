import clsx from "clsx";
import { Bot, UserRound, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keyClass } from "@/components/child/play/action-button";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { ChildSeating } from "@/lib/engine/wire";

const LOOKS = {
  solo: { icon: UserRound, tint: "text-brand" },
  bot: { icon: Bot, tint: "text-sky" },
  sharedDevice: { icon: Users, tint: "text-plum" },
};

interface Props {
  seatings: ChildSeating[];
  large?: boolean;
  onChoose: (seating: ChildSeating) => void;
}

export function SeatingButtons({ seatings, large, onChoose }: Props): ReactNode {
  const t = useTranslations("home.seating");
  return (
    <div className={clsx("flex justify-center gap-2 md:gap-3", large && "max-sm:flex-col")}>
      {seatings.map((seating) => {
        const { icon: Icon, tint } = LOOKS[seating];
        return (
          <button
            key={seating}
            type="button"
            data-seating={seating}
            onClickCapture={swallowSecondTap}
            onClick={() => onChoose(seating)}
            className={clsx(
              keyClass("plain"),
              "gap-2 leading-tight",
              large ? "flex-1 p-4 text-lg sm:flex-col" : "px-4 py-1",
            )}
          >
            <Icon aria-hidden className={clsx("shrink-0", tint, large ? "size-14" : "size-7")} />
            {t(seating)}
          </button>
        );
      })}
    </div>
  );
}
