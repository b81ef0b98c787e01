import { useFormatter, useTranslations } from "use-intl";
import { placeOf } from "@/lib/garden/things";
import type { GardenView } from "@/lib/server/garden/view-garden";

export interface GardenWords {
  /** What is in a part, or for the one after the last, that it opens next. */
  aboutPart: (part: number) => string;
  /** What is new, and what the next present holds. */
  news: string;
}

/** True while the newest part has nothing in it yet. */
export function hasNewPart({ parts }: GardenView): boolean {
  return parts.length > 1 && parts.at(-1)?.things.length === 0;
}

export function useGardenWords(garden: GardenView): GardenWords {
  const t = useTranslations("garden");
  const format = useFormatter();
  const placeName = (part: number): string => t(`places.${placeOf(part)}`);
  const names = (things: { thing: string }[]): string[] => things.map(({ thing }) => t(`things.${thing}`));

  function aboutPart(part: number): string {
    const { things, flowers } = garden.parts[part] ?? {};
    if (!things || !flowers) return t("nextPlace", { place: placeName(part) });
    return t("about", {
      place: placeName(part),
      things: format.list([...names(things), t("flowers", { count: flowers.length })]),
    });
  }

  const opened = hasNewPart(garden) && t("newPlace", { place: placeName(garden.parts.length - 1) });
  const things = format.list(names(garden.offers), { type: "disjunction" });
  const next = t(garden.earnedToday && garden.waiting === 0 ? "nextTime" : "nextPresent", { things });
  return { aboutPart, news: opened ? `${opened} ${next}` : next };
}
