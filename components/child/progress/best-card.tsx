import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { DiceRow } from "@/components/child/play/dice/die";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { cardClass } from "@/components/ui/card";
import { presetOf } from "@/lib/games";
import { faceOf } from "@/lib/games/game-face";
import type { Translate } from "@/lib/server/platform/messages";
import type { PersonalBest } from "@/lib/server/skills/view-progress";

export function BestCard({ best, t }: { best: PersonalBest; t: Translate }): ReactNode {
  const { game, preset, dice, target, lowestWins, score, games } = best;
  const face = faceOf(game, presetOf(preset ?? ""));
  const name = preset ? t(`presets.${preset}`) : t("progress.ownRules", { game: t(`games.${game}.name`) });
  const notes = [
    t("progress.games", { count: games }),
    !preset && target !== null && t("progress.target", { target }),
    lowestWins && t("progress.lowestWins"),
    dice !== "fair" && t(`progress.dice.${dice}`),
  ].filter(Boolean);
  const bestScore = t("progress.best", { score });
  return (
    <li className={`${cardClass} flex items-center gap-3 p-3`}>
      <div className="min-w-0 flex-1">
        <div aria-hidden>
          <DiceRow dice={face.dice} highestFace={face.highestFace} className="size-6" />
        </div>
        <h3 className="mt-1 text-lg leading-tight font-semibold">{name}</h3>
        <p className="text-sm text-muted">{notes.join(" · ")}</p>
      </div>
      <p className="flex flex-col items-center rounded-2xl bg-sun-soft px-3 py-1.5 text-3xl font-semibold">
        <Trophy aria-hidden className="text-sun-dark" />
        <span aria-hidden>{score}</span>
        <span className="sr-only">{bestScore}</span>
      </p>
      <SpeakButton text={`${name}. ${bestScore}`} />
    </li>
  );
}
