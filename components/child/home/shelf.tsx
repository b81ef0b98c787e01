import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { DiceStyle } from "@/components/child/play/dice/die";
import { OfferCard } from "./offer-cards";
import type { Offer } from "./plan";
import type { OfferWords } from "./use-offer-words";

const TINTS = ["bg-sun-soft", "bg-sky-soft", "bg-plum-soft", "bg-brand-soft"];

interface Props {
  title: string;
  icon: LucideIcon;
  offers: Offer[];
  wordsOf: (offer: Offer) => OfferWords;
  diceStyle: DiceStyle;
  onOpen: (offer: Offer) => void;
}

/** A titled group of small cards. An empty one is not shown. */
export function Shelf({ title, icon: Icon, offers, wordsOf, diceStyle, onOpen }: Props): ReactNode {
  if (offers.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className="mb-2 flex items-center gap-2 text-xl font-semibold">
        <Icon aria-hidden className="text-brand" />
        {title}
      </h2>
      <ul className="grid grid-cols-2 gap-3 md:max-lg:grid-cols-4">
        {offers.map((offer, index) => (
          <li key={offer.key}>
            <OfferCard
              offer={offer}
              words={wordsOf(offer)}
              diceStyle={diceStyle}
              tint={
                offer.assignment?.complete
                  ? "bg-good-soft"
                  : (TINTS[(index + Math.floor(index / 4)) % TINTS.length] ?? "")
              }
              onPress={() => onOpen(offer)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
