import clsx from "clsx";
import { UserRound, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Art } from "@/components/child/garden/art";
import { LOOKS, PIP } from "@/components/child/garden/looks";
import { keyClass } from "@/components/child/play/action-button";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { ChildSeating } from "@/lib/engine/wire";

function Sign({ seating, className }: { seating: ChildSeating; className: string }): ReactNode {
  if (seating === "bot") return <Art name={LOOKS[PIP][0]} className={className} />;
  const Icon = seating === "solo" ? UserRound : Users;
  return (
    <Icon
      aria-hidden
      className={clsx("shrink-0", seating === "solo" ? "text-brand" : "text-plum", className)}
    />
  );
}

interface Props {
  seatings: ChildSeating[];
  large?: boolean;
  onChoose: (seating: ChildSeating) => void;
}

export function SeatingButtons({ seatings, large, onChoose }: Props): ReactNode {
  const t = useTranslations("home.seating");
  return (
    <div className={clsx("flex justify-center gap-2 md:gap-3", large && "max-sm:flex-col")}>
      {seatings.map((seating) => (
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
          <Sign seating={seating} className={large ? "size-14" : "size-8"} />
          {t(seating)}
        </button>
      ))}
    </div>
  );
}
