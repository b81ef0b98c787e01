import clsx from "clsx";
import { Plus, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keyClass } from "@/components/child/play/action-button";
import { Hand } from "@/components/child/play/dice/hand";
import { Instruction } from "@/components/child/play/speech/instruction";
import { Dialog } from "@/components/ui/dialog";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { SPOTS_IN_A_PART, type Offer, type Placed } from "@/lib/garden/garden";
import { placeOf } from "@/lib/garden/things";
import type { GardenView } from "@/lib/server/garden/view-garden";
import { Art } from "./art";
import { GardenPart, spotStyle } from "./garden-part";
import { SCENERY } from "./scenery";

const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Offers({ offers, onChoose }: { offers: Offer[]; onChoose: (offer: Offer) => void }): ReactNode {
  const t = useTranslations("garden.things");
  return (
    <ul className="grid grid-cols-3 gap-2 md:gap-4">
      {offers.map((offer, order) => (
        <li key={offer.thing}>
          <button
            type="button"
            data-offer={offer.thing}
            ref={order === 0 ? takeFocus : undefined}
            onClickCapture={swallowSecondTap}
            onClick={() => onChoose(offer)}
            style={{ background: SCENERY[placeOf(offer.part)].ground }}
            className="flex size-full flex-col items-center gap-1 rounded-3xl border-b-6 border-black/15 p-2 leading-tight font-medium hover:brightness-105 md:p-4 md:text-lg"
          >
            <Art
              name={offer.thing}
              className="pop w-full max-w-32"
              style={{ animationDelay: `${order * 150}ms` }}
            />
            {t(offer.thing)}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Spots({ garden, offer, onPlace }: Pick<Props, "garden" | "onPlace"> & { offer: Offer }): ReactNode {
  const t = useTranslations("garden");
  const part = garden.parts[offer.part]!;
  const free = Array.from({ length: SPOTS_IN_A_PART }, (_, spot) => spot).filter(
    (spot) => !part.things.some((thing) => thing.spot === spot),
  );
  return (
    <div className="relative -mx-4 overflow-hidden rounded-3xl md:mx-auto md:max-w-[calc((100dvh-15rem)*4/3)] sideways:mx-auto sideways:max-w-80">
      <GardenPart part={offer.part} {...part} />
      {free.map((spot, order) => (
        <button
          key={spot}
          type="button"
          data-spot={spot}
          ref={order === 0 ? takeFocus : undefined}
          aria-label={t("spot", { row: Math.floor(spot / 5) + 1, number: (spot % 5) + 1 })}
          onClickCapture={swallowSecondTap}
          onClick={() => onPlace({ ...offer, spot })}
          style={spotStyle(spot)}
          className="group absolute grid aspect-8/7 place-items-center rounded-full border-2 border-dashed border-brand bg-white/60 hover:bg-white"
        >
          <Plus aria-hidden className="size-1/2 text-brand group-hover:hidden" />
          <Art name={offer.thing} className="absolute hidden w-4/5 group-hover:block" />
          {order === Math.floor(free.length / 2) && <Hand className="-right-1 -bottom-3 z-1 size-8" />}
        </button>
      ))}
    </div>
  );
}

interface Props {
  garden: GardenView;
  aloud: boolean;
  /** Why the last try did not work. */
  problem: ReactNode;
  onPlace: (placed: Placed) => void;
  onClose: () => void;
}

/** Two taps: a thing, and a spot for it. */
export function PresentDialog({ garden, aloud, problem, onPlace, onClose }: Props): ReactNode {
  const t = useTranslations("garden");
  const [thing, setThing] = useState<string | null>(null);
  // Looked up each time, since another device may open the present meanwhile.
  const offer = garden.offers.find((each) => each.thing === thing);
  return (
    <Dialog
      title={
        <span className="flex items-center gap-2 first-letter:uppercase">
          <Art name={offer?.thing ?? "wrapped-gift"} className="w-12" />
          {offer ? t(`things.${offer.thing}`) : t("present")}
        </span>
      }
      closeLabel={t("close")}
      onClose={onClose}
    >
      <div className="flex items-start justify-between gap-2">
        <Instruction text={t(offer ? "where" : "which")} aloud={aloud} />
        {offer && (
          <button
            type="button"
            aria-label={t("chooseAgain")}
            onClickCapture={swallowSecondTap}
            onClick={() => setThing(null)}
            className={keyClass("plain")}
          >
            <Undo2 aria-hidden />
          </button>
        )}
      </div>
      {offer ? (
        <Spots garden={garden} offer={offer} onPlace={onPlace} />
      ) : (
        <Offers offers={garden.offers} onChoose={(chosen) => setThing(chosen.thing)} />
      )}
      <div className={clsx(problem && "mt-3")}>{problem}</div>
    </Dialog>
  );
}
