import clsx from "clsx";
import { Dices, Flag, Star } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Character } from "@/components/child/garden/character";
import type { TableView } from "@/lib/engine/wire";
import { DiceRow, Die } from "../dice/die";
import { useDiceLook } from "../player";
import { characterAt, SeatMark } from "../table/seat-mark";
import type { Words } from "../speech/use-words";

interface Props {
  view: TableView;
  words: Words;
}

function StartRolls({ view, words }: Props): ReactNode {
  const t = useTranslations("play");
  const { diceStyle } = useDiceLook();
  const starter = view.board.activeSeat ?? 0;
  return (
    <div data-start-rolls className="flex flex-col items-center gap-2">
      <ul className="flex flex-wrap justify-center gap-2">
        {view.names.map((_, seat) => (
          <li
            key={seat}
            className={clsx(
              "flex items-center gap-1.5 rounded-2xl p-2",
              seat === starter ? "bg-sun-soft" : "bg-paper",
            )}
          >
            <SeatMark view={view} seat={seat} />
            <span className="sr-only">{words.nameOf(seat)}</span>
            {view.startRolls
              .flat()
              .map(
                (roll, at) =>
                  roll.seat === seat && (
                    <Die
                      key={at}
                      face={roll.face}
                      diceStyle={diceStyle}
                      label={String(roll.face)}
                      className="tumble size-9 md:size-12"
                    />
                  ),
              )}
            {seat === starter && <Flag aria-hidden className="fill-sun text-sun-dark" />}
          </li>
        ))}
      </ul>
      <p className="font-medium md:text-xl">{t("starts", { name: words.nameOf(starter) })}</p>
    </div>
  );
}

function LastTurn({ view, words }: Props): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  const turn = view.board.lastTurn;
  if (!turn) return null;
  return (
    <p
      data-last-turn
      className="flex flex-wrap items-center justify-center gap-2 rounded-2xl bg-paper px-4 py-2 md:gap-3 md:text-xl"
    >
      {view.names.length > 1 && <SeatMark view={view} seat={turn.seat} />}
      {turn.dice.length > 0 && <DiceRow dice={turn.dice} {...look} className="size-7 md:size-9" />}
      {view.names.length > 1
        ? t("scored", { name: words.nameOf(turn.seat), score: turn.score })
        : t("youScored", { score: turn.score })}
    </p>
  );
}

/** Shows each group found this turn as a prize, so that finding one feels good even though it lowers the score. */
function GroupsFound({ view }: Pick<Props, "view">): ReactNode {
  const t = useTranslations("play");
  const look = useDiceLook();
  return (
    <ul aria-label={t("groupsFound")} className="flex flex-wrap justify-center gap-2">
      {view.board.takenOut.map((group, index) => (
        <li key={index} className="pop flex items-center gap-1.5 rounded-2xl bg-sun-soft p-1.5 md:p-2.5">
          <Star aria-hidden className="fill-sun text-sun-dark md:size-8" />
          <DiceRow dice={group} {...look} className="size-7 md:size-10" />
        </li>
      ))}
    </ul>
  );
}

function RollCount({ view, words }: Props): ReactNode {
  const t = useTranslations("play");
  const { rollsUsed, rollsAllowed, limitedBy, setsLimit } = view.board;
  return (
    <div data-rolls className="text-sm text-muted md:text-base">
      <p className="flex items-center justify-center gap-1">
        {Array.from({ length: rollsAllowed }, (_, roll) => (
          <Dices key={roll} aria-hidden className={roll < rollsUsed ? "text-edge/40" : "text-brand"} />
        ))}
        <span className="ml-1">{t("rollCount", { used: rollsUsed, allowed: rollsAllowed })}</span>
      </p>
      {limitedBy !== null && <p>{t("limitedBy", { name: words.nameOf(limitedBy), count: rollsAllowed })}</p>}
      {setsLimit && <p>{t("setsLimit")}</p>}
    </div>
  );
}

/** The characters at the table. A small phone has no room for them beside the keypad. */
function Players({
  view,
  cheerFor,
  crowded,
}: Pick<Props, "view"> & { cheerFor?: number; crowded?: boolean }): ReactNode {
  return (
    <div
      data-players
      className={clsx(
        "flex items-end gap-1 sideways:hidden",
        crowded && "max-md:[@media(max-height:43rem)]:hidden",
      )}
    >
      {view.names.map((_, seat) => (
        <Character
          // A new key plays the hop again.
          key={`${seat} ${seat === cheerFor && view.version}`}
          name={characterAt(view, seat)}
          mood={seat === cheerFor ? "cheering" : "hello"}
          className={clsx(
            seat === view.board.activeSeat ? "h-18 md:h-24" : "h-12 md:h-16",
            seat === cheerFor && "hop",
          )}
        />
      ))}
    </div>
  );
}

/** Notes on the turn so far, shown when there is no hint or choice to show instead. */
export function TurnNotes({
  view,
  words,
  example,
  cheerFor,
  crowded,
}: Props & { example?: ReactNode; cheerFor?: number; crowded?: boolean }): ReactNode {
  const { dice, lastTurn, takenOut } = view.board;
  const between = dice.length === 0 && !view.answering;
  return (
    <div className="flex flex-col items-center gap-2 text-center md:gap-3">
      {example}
      {between && !lastTurn && view.startRolls.length > 0 && <StartRolls view={view} words={words} />}
      <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-1">
        {!example && <Players {...{ view, cheerFor, crowded }} />}
        {between && <LastTurn view={view} words={words} />}
        {takenOut.length > 0 && <GroupsFound view={view} />}
      </div>
      {!example && <RollCount view={view} words={words} />}
    </div>
  );
}
