import clsx from "clsx";
import { Check, Dices, Footprints, Gift } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DayStep } from "@/lib/path/day-steps";

const STEPS = [
  { step: "stones", Icon: Footprints },
  { step: "game", Icon: Dices },
  { step: "done", Icon: Gift },
] as const;

/** Today as three pictures: stones, a game, and the present at the finish. */
export function DaySteps({ next }: { next: DayStep }): ReactNode {
  const t = useTranslations("home.path");
  const reached = STEPS.findIndex(({ step }) => step === next);
  return (
    <ol aria-label={t("today")} data-day={next} className="mx-auto flex w-full max-w-md">
      {STEPS.map(({ step, Icon }, index) => {
        const passed = index < reached || next === "done";
        return (
          <li
            key={step}
            aria-current={index === reached ? "step" : undefined}
            className="relative flex flex-1 flex-col items-center gap-1"
          >
            {index > 0 && (
              <span
                className={clsx(
                  "absolute top-6.5 right-1/2 w-full border-t-4",
                  index <= reached ? "border-good" : "border-dotted border-muted",
                )}
              />
            )}
            <span
              className={clsx(
                "relative z-10 grid size-14 place-items-center rounded-full border-4",
                index === reached && "border-sun-dark bg-sun",
                index < reached && "border-good bg-good-soft text-good",
                index > reached && "border-line bg-white text-muted",
              )}
            >
              <Icon aria-hidden className="size-7" />
              {passed && (
                <Check
                  role="img"
                  aria-label={t("stepDone")}
                  strokeWidth={4}
                  className="absolute -top-2 -right-3 size-6 rounded-full bg-good p-1 text-white"
                />
              )}
            </span>
            {t(`step.${step}`)}
          </li>
        );
      })}
    </ol>
  );
}
