import clsx from "clsx";
import { ClipboardList, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TableView } from "@/lib/engine/wire";
import type { GameFace } from "@/lib/games/game-face";
import { gameTitle } from "./game-title";
import { Scorecard } from "./scorecard";
import { SeatMark } from "./seat-mark";
import { TableTools, TOOL } from "./table-tools";
import type { Words } from "../speech/use-words";

export type Sheet = "howToPlay" | "scorecard";

interface Props {
  view: TableView;
  words: Words;
}

function Standings({ view, words }: Props): ReactNode {
  const t = useTranslations("play");
  const { totals, activeSeat, winner } = view.board;
  if (totals.length === 1) {
    return (
      <p className="flex items-baseline gap-x-3 lg:flex-wrap lg:justify-between">
        <span data-total className="text-xl leading-6 font-semibold md:text-3xl lg:text-4xl">
          <span className="sr-only">{t("score")} </span>
          {totals[0]}
        </span>
        {view.scoreToBeat !== null && (
          <span className="text-sm whitespace-nowrap text-sun-dark md:text-base">
            <Trophy aria-hidden className="mr-1 inline size-4 fill-sun" />
            {t(winner === "lowest" ? "toBeatLow" : "toBeat", { score: view.scoreToBeat })}
          </span>
        )}
      </p>
    );
  }
  return (
    <ul
      aria-label={t("scores")}
      className={clsx("flex gap-1 lg:grid", totals.length > 3 && "lg:grid-cols-2")}
    >
      {totals.map((total, seat) => (
        <li
          key={seat}
          data-seat={seat}
          aria-current={seat === activeSeat}
          className={clsx(
            "flex min-w-0 items-center gap-1.5 rounded-full pr-2 md:p-0.5 md:pr-2.5",
            seat === activeSeat && "bg-sun-soft font-semibold ring-2 ring-sun",
            totals.length > 2 && seat !== activeSeat && seat !== view.seat && "max-md:hidden",
          )}
        >
          <SeatMark view={view} seat={seat} className="size-7 text-xs md:size-8 md:text-sm" />
          <span
            className={clsx(
              "flex-1 truncate",
              totals.length > 3 ? "max-lg:sr-only lg:text-sm" : "max-md:sr-only",
            )}
          >
            {words.nameOf(seat)}
          </span>
          <span data-total className="font-semibold">
            {total}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A column beside the dice on a wide screen, and a strip above them on a narrow one. */
export function Scoreboard({
  face,
  view,
  words,
  onOpen,
}: Props & { face: GameFace; onOpen: (sheet: Sheet) => void }): ReactNode {
  const t = useTranslations("play");
  const { round, ending, winner } = view.board;
  const notes = [
    "goal" in ending ? t("roundToGoal", { round, ...ending }) : t("round", { round, ...ending }),
    winner === "lowest" && t("lowestWins"),
    view.dice !== "fair" && t(`diceKind.${view.dice}`),
  ];

  return (
    <section
      aria-label={t("scoreboard")}
      className="flex min-h-0 shrink-0 items-center gap-1 lg:flex-col lg:items-stretch lg:gap-2 lg:py-2"
    >
      {view.names.length === 1 && view.characters[0] && (
        <SeatMark view={view} seat={0} className="size-10 lg:hidden" />
      )}
      <div className="min-w-0 flex-1 pl-1 lg:flex-none lg:space-y-1.5 lg:pl-0">
        <p data-round className="line-clamp-3 wrap-anywhere text-xs text-muted md:text-base">
          <span className="font-semibold text-ink max-md:hidden">
            {gameTitle(face, (key) => words.say({ key }))} ·{" "}
          </span>
          {notes.filter(Boolean).join(" · ")}
        </p>
        <Standings view={view} words={words} />
      </div>
      <div
        role="group"
        aria-label={t("scorecard")}
        tabIndex={0}
        className="relative min-h-0 flex-1 overflow-auto text-[0.95rem] max-lg:hidden"
      >
        <Scorecard view={view} words={words} />
      </div>
      <div className="flex lg:justify-between">
        <button type="button" onClick={() => onOpen("scorecard")} className={clsx(TOOL, "lg:hidden")}>
          <ClipboardList aria-hidden />
          <span className="sr-only">{t("scorecard")}</span>
        </button>
        <TableTools silent={view.silent} onHowToPlay={() => onOpen("howToPlay")} />
      </div>
    </section>
  );
}
