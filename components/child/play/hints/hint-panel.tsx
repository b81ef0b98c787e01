import { Lightbulb, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useSpeech } from "@/lib/client/speech";
import type { PromptView } from "@/lib/engine/wire";
import type { Hint } from "@/lib/tutor/hints/types";
import { useDiceLook } from "../player";
import type { Extras } from "../use-extras";
import type { Words } from "../speech/use-words";

interface Props {
  prompt: PromptView;
  hint: Hint;
  words: Words;
  extras: Extras | null;
  countsAloud: boolean;
  /** The dice chosen on the table. */
  chosen: number[];
  onChoose: (positions: number[]) => void;
}

export function HintPanel({ prompt, hint, words, extras, countsAloud, chosen, onChoose }: Props): ReactNode {
  const t = useTranslations("play");
  const { diceStyle } = useDiceLook();
  const { speak } = useSpeech();
  const tried = prompt.tries > 0;
  const Icon = tried ? RotateCcw : Lightbulb;
  return (
    <section
      aria-label={t("hint")}
      data-hint={hint.step}
      className="flex w-full flex-1 flex-col justify-center gap-0.5 rounded-2xl bg-sun-soft/50 p-1 md:px-3 md:py-1.5"
    >
      <p className="px-1 text-center text-sm leading-tight md:text-lg md:leading-tight md:portrait:text-2xl">
        <Icon aria-hidden className="mr-1.5 inline size-[1.15em] align-text-bottom text-sun-dark" />
        {tried && <strong className="font-semibold text-sun-dark">{t("notYet")} </strong>}
        {hint.lines.map(words.say).join(" ")}
      </p>
      {hint.picture && (
        <div className="relative max-h-64 min-h-[9.375rem] flex-1 sideways:min-h-34">
          <div className="absolute inset-0">
            {extras && (
              <extras.HintPicture
                key={`${prompt.number} ${prompt.steps}`}
                picture={hint.picture}
                diceStyle={diceStyle}
                chosen={chosen}
                onChoose={onChoose}
                onSay={countsAloud ? speak : undefined}
              />
            )}
          </div>
        </div>
      )}
    </section>
  );
}
