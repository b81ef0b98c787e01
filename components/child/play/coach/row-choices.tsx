import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Play } from "@/lib/client/use-play";
import { ActionButton } from "../action-button";
import { Die } from "../dice/die";
import { useDiceLook } from "../player";
import type { Words } from "../speech/use-words";

/** The scorecard's rows as tiles. Filled rows stay in place, so that a child can remember where each one is. */
export function RowChoices({ play, words }: { play: Play; words: Words }): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const { scorecard, choices, activeSeat, picked } = play.view.board;
  const few = scorecard.length <= 6;
  const tile = clsx(
    "flex-col gap-0.5 px-1 leading-tight md:gap-1",
    few ? "md:text-xl" : "text-[0.8rem] md:text-base",
  );

  return (
    <div
      role="group"
      aria-label={t("categories")}
      className={clsx(
        "grid w-full flex-1 auto-rows-fr grid-cols-3 gap-1.5 p-1 md:gap-2 sideways:gap-1 sideways:p-0",
        few ? "max-h-64" : "max-h-104",
      )}
    >
      {scorecard.map(({ id, label, example = [], scores }) =>
        choices.includes(id) || id === picked ? (
          <ActionButton
            key={id}
            action="pick"
            data-category={id}
            tone={id === picked ? "sunny" : "plain"}
            aria-current={id === picked}
            start={id === choices[0]}
            onPress={() => play.pick(id)}
            className={tile}
          >
            <span className="flex gap-px md:gap-0.5">
              {example.map((face, position) => (
                <Die
                  key={position}
                  face={face}
                  {...look}
                  className={
                    example.length > 3 ? "size-4.5 md:size-7" : few ? "size-8 md:size-12" : "size-6 md:size-8"
                  }
                />
              ))}
            </span>
            {words.say(label)}
          </ActionButton>
        ) : (
          <p
            key={id}
            className={clsx(
              tile,
              "flex items-center justify-center rounded-2xl bg-sand/60 text-center text-muted",
            )}
          >
            <span className="flex items-center gap-1 text-lg font-semibold">
              <Check aria-hidden className="size-4" />
              {scores[activeSeat ?? 0]}
            </span>
            {words.say(label)}
          </p>
        ),
      )}
    </div>
  );
}
