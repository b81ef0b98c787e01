import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";

/** The home's big button while a checkup is due. */
export function CheckupCard({ begun, onPress }: { begun: boolean; onPress: () => void }): ReactNode {
  const t = useTranslations();
  return (
    <button
      type="button"
      data-next="checkup"
      onClickCapture={swallowSecondTap}
      onClick={onPress}
      className="flex w-full items-center gap-4 rounded-4xl border-b-8 border-black/20 bg-sky p-5 text-left text-white shadow-card hover:brightness-110 active:translate-y-0.5 md:gap-6 md:py-8"
    >
      <span className="grid size-20 shrink-0 place-items-center rounded-full bg-sun text-ink md:size-28">
        <Play aria-hidden className="size-1/2 fill-ink" />
      </span>
      <span className="flex min-w-0 flex-col gap-1 md:gap-2">
        <span className="md:text-xl">{t(begun ? "home.keepGoing" : "checkup.first")}</span>{" "}
        <span className="text-2xl font-semibold md:text-4xl">{t("checkup.name")}</span>
      </span>
    </button>
  );
}
