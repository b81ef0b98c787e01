import { Ban, Bot, Check, Dices, PiggyBank, UserRound } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { seatsToReturn } from "@/lib/client/table-state";
import type { Play } from "@/lib/client/use-play";
import { nextTap } from "./next-tap";
import { ActionButton } from "../action-button";
import { Hand } from "../dice/hand";
import { Keypad } from "./keypad";
import type { Words } from "../speech/use-words";

const BIG =
  "min-h-16 flex-1 gap-2 px-2 text-lg leading-tight md:min-h-24 md:gap-3 md:text-2xl lg:min-h-32 lg:flex-none lg:flex-col lg:gap-1";
const ICON = "size-8 shrink-0 md:size-11";
const SMALL = "gap-2 px-3 md:min-h-14 md:text-lg";

function RollButton({ play, showHow }: { play: Play; showHow: boolean }): ReactNode {
  const t = useTranslations("play");
  const { rollsUsed, rollsAllowed } = play.view.board;
  return (
    <ActionButton
      action="roll"
      data-rolls-used={rollsUsed}
      tone="go"
      start
      aria-disabled={play.toThrow === 0}
      onPress={play.roll}
      className={BIG}
    >
      <Dices aria-hidden className={ICON} />
      <span>
        {t(rollsUsed === 0 ? "roll" : "rollAgain")}
        {rollsUsed > 0 && (
          <span className="block text-sm font-normal md:text-base">
            {t("rollsLeft", { count: rollsAllowed - rollsUsed })}
          </span>
        )}
      </span>
      {showHow && rollsUsed === 0 && <Hand className="right-5 bottom-1 size-11" />}
    </ActionButton>
  );
}

function HandOver({ play: { view, command }, name }: { play: Play; name: string }): ReactNode {
  const t = useTranslations("play");
  const [due, setDue] = useState(false);
  const wait = view.handOverInMs ?? 0;
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), wait);
    return () => clearTimeout(timer);
  }, [wait]);

  if (!due) return null;
  return (
    <ActionButton
      action="handToBot"
      onPress={() => command({ type: "handToBot", seat: view.seat, version: view.version })}
      className={SMALL}
    >
      <Bot aria-hidden className="shrink-0" />
      {t("handToBot", { name })}
    </ActionButton>
  );
}

/** The buttons for this step of the game. */
export function Controls({
  play,
  words,
  showHow,
  onJoin,
}: {
  play: Play;
  words: Words;
  showHow: boolean;
  /** Opens the dialog in which that seat's child taps their sign-in pictures. */
  onJoin: (seat: number) => void;
}): ReactNode {
  const t = useTranslations("play");
  const { view, phase, input } = play;
  const { roll, stop, activeSeat } = view.board;
  const pointsAt = nextTap(play);
  const moving = input !== "faces" && (phase === "roll" || phase === "choose");

  return (
    <div className="flex shrink-0 flex-col justify-center gap-1.5 md:gap-3 sideways:col-start-2 sideways:row-start-5 sideways:justify-start">
      {(input === "number" || input === "faces") && <Keypad play={play} />}
      <div className="flex gap-2 empty:hidden md:gap-4 lg:flex-col">
        {input === "group" && (
          <>
            <ActionButton action="check" tone="go" onPress={play.check} className={BIG}>
              <Check aria-hidden strokeWidth={3} className={ICON} />
              {t("check")}
              {pointsAt === "check" && <Hand className="right-1 -bottom-1 size-9" />}
            </ActionButton>
            <ActionButton action="noneLeft" onPress={play.sayNoneLeft} className={BIG}>
              <Ban aria-hidden className={`${ICON} text-plum`} />
              {t("noneLeft")}
              {pointsAt === "noneLeft" && <Hand className="right-1 -bottom-1 size-9" />}
            </ActionButton>
          </>
        )}
        {moving && roll && <RollButton play={play} showHow={showHow} />}
        {moving && stop && (
          <ActionButton action="stop" tone="sunny" start onPress={play.stop} className={BIG}>
            <PiggyBank aria-hidden className={ICON} />
            {t("stop", { score: stop.score })}
          </ActionButton>
        )}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden md:gap-3">
        {seatsToReturn(view).map((seat) => {
          const joins = view.mayJoin.includes(seat);
          return (
            <ActionButton
              key={seat}
              action={joins ? "join" : "takeBack"}
              tone="sunny"
              start
              onPress={() => (joins ? onJoin(seat) : play.command({ type: "takeBack", seat }))}
              className={`${SMALL} grow`}
            >
              <UserRound aria-hidden className="shrink-0" />
              {t("takeBack", { name: words.nameOf(seat) })}
            </ActionButton>
          );
        })}
      </div>
      {view.handOverInMs !== null && activeSeat !== null && (
        <HandOver key={`${view.version} ${view.handOverInMs}`} play={play} name={words.nameOf(activeSeat)} />
      )}
    </div>
  );
}
