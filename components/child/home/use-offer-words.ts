import { useFormatter, useTranslations } from "use-intl";
import { gameTitle } from "@/components/child/play/table/game-title";
import type { Classmate } from "@/lib/server/home/child-profile";
import { isPlayable, type Offer } from "./plan";

export interface OfferWords {
  title: string;
  /** Who is playing, or how far along it is. */
  note: string | null;
}

export function useOfferWords(classmates: Classmate[]): (offer: Offer) => OfferWords {
  const any = useTranslations();
  const t = useTranslations("home");
  const format = useFormatter();

  function note(offer: Offer): string | null {
    const { assignment, table } = offer;
    const partners = classmates.filter(({ id }) => table?.partnerIds.includes(id)).map(({ name }) => name);
    if (partners.length > 0) return t("withPartners", { names: format.list(partners) });
    if (!assignment) return table?.seating === "bot" ? t("seating.bot") : null;
    const { done, goal, daily, complete, dayOff } = assignment;
    if (complete) return t(daily ? "doneToday" : "finished");
    if (!isPlayable(offer)) return t("teacherSeats");
    if (assignment.path && !dayOff) return null;
    return dayOff ? t("dayOff") : t(daily ? "questionsDone" : "gamesDone", { done, goal });
  }

  return (offer) => ({ title: gameTitle(offer.face, any), note: note(offer) });
}
