import clsx from "clsx";
import { ArrowRight, Calculator, Crown, Dices, House, Sparkles, Star, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { useEffect, type ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { Art } from "@/components/child/garden/art";
import { playSound } from "@/lib/client/sounds";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import type { Play } from "@/lib/client/use-play";
import type { TableView, Tally } from "@/lib/engine/wire";
import { ActionButton, keyClass } from "../action-button";
import { Invitation } from "../coach/invitation";
import { Feat } from "../flourishes/flourishes";
import { Confetti } from "../flourishes/confetti";
import { SeatMark } from "../table/seat-mark";
import { SpeakButton } from "../speech/speak-button";
import type { Words } from "../speech/use-words";
import { Cheer } from "../answer/verdict";
import { DayDone } from "./day-done";
import { Ending, prizeOf } from "./ending";
import { usePresent } from "./use-present";

const FIGURES: { name: keyof Tally; icon: LucideIcon; tint: string }[] = [
  { name: "answered", icon: Calculator, tint: "bg-brand-soft text-brand" },
  { name: "firstTry", icon: Sparkles, tint: "bg-plum-soft text-plum" },
  { name: "groupsFound", icon: Star, tint: "bg-sun-soft text-sun-dark" },
];

function Arithmetic({ tally, target, small }: { tally: Tally; target: number; small: boolean }): ReactNode {
  const t = useTranslations("end");
  return (
    <ul className="flex w-full justify-center gap-2 md:gap-3">
      {FIGURES.filter(({ name }) => tally[name] > 0).map(({ name, icon: Icon, tint }, order) => (
        <li
          key={name}
          data-tally={name}
          style={{ animationDelay: `${order * 120}ms` }}
          className={clsx("pop max-w-52 flex-1 rounded-2xl p-2", !small && "md:p-4", tint)}
        >
          <span
            className={clsx(
              "flex items-center justify-center gap-2 font-semibold",
              small ? "text-2xl" : "text-3xl md:text-5xl",
            )}
          >
            <Icon aria-hidden className="size-[0.8em]" />
            {tally[name]}
          </span>{" "}
          <span className="block text-sm leading-tight md:text-base">
            {t(name, { count: tally[name], target })}
          </span>
        </li>
      ))}
    </ul>
  );
}

function FinalScores({ view, words }: { view: TableView; words: Words }): ReactNode {
  const t = useTranslations("end");
  return (
    <ul className="flex flex-wrap justify-center gap-2 text-lg">
      {view.board.totals.map((total, seat) => (
        <li
          key={seat}
          data-seat={seat}
          className={clsx(
            "flex items-center gap-2 rounded-full py-1.5 pr-4 pl-1.5",
            view.winners.includes(seat) ? "bg-sun-soft ring-2 ring-sun" : "bg-paper",
          )}
        >
          <SeatMark view={view} seat={seat} />
          {words.nameOf(seat)} <strong data-total>{total}</strong>
          {view.winners.includes(seat) && (
            <Crown role="img" aria-label={t("winner")} className="fill-sun text-sun-dark" />
          )}
        </li>
      ))}
    </ul>
  );
}

function useResult(view: TableView, words: Words): { title: string; note: string | null } {
  const t = useTranslations("end");
  const format = useFormatter();
  const { winners, scoreToBeat, board } = view;
  if (view.status === "ended") return { title: t("ended"), note: t("endedNote") };
  if (board.walk) return { title: t("crossed"), note: null };
  if (view.names.length > 1) {
    const names = format.list(winners.map(words.nameOf));
    if (winners.length > 1) return { title: t("sharedWin", { names }), note: null };
    const own = view.plays.length === 1 && winners[0] === view.seat;
    return { title: own ? t("youWin") : t("wins", { name: names }), note: t("wellPlayed") };
  }
  const score = board.totals[0] ?? 0;
  if (scoreToBeat === null) return { title: t("scored", { score }), note: null };
  return {
    title: t("scored", { score }),
    note: t(prizeOf(view) ? "beaten" : "notBeaten", { score: scoreToBeat }),
  };
}

/** On the path, the game's result gives way to what comes next today. */
function useHeadline(view: TableView, words: Words): { title: string; note: string | null } {
  const t = useTranslations("end");
  const result = useResult(view, words);
  if (view.path?.next === "game") return { title: result.title, note: t("nextIsGame") };
  if (view.path?.next !== "done") return result;
  return { title: t("dayDone"), note: view.status === "playing" ? t("gameWaits") : result.title };
}

interface Props {
  play: Play;
  words: Words;
  aloud: boolean;
  exit: string;
  onKeepPlaying?: () => void;
}

/** The end of a game, or of a day on the path. It gives the child's arithmetic as much room as the score. */
export function EndPage({ play, words, aloud, exit, onKeepPlaying }: Props): ReactNode {
  const t = useTranslations("end");
  const { view, cheer, calledTo } = play;
  const { title, note } = useHeadline(view, words);
  const next = view.path?.next;
  const happy = view.status === "finished" || next === "done";
  // The path's stones can be hard on purpose, and an unfinished game has more to come, so neither is summed up.
  const tallies = (next && view.board.walk) || view.status === "playing" ? [] : view.tallies;
  const [own] = tallies;
  const several = tallies.length > 1;
  const Icon = next === "game" ? ArrowRight : House;
  const prize = prizeOf(view);
  const present = usePresent(happy && !view.preview && (next ?? "done") === "done");
  const feat = view.board.feat && words.say(view.board.feat);

  const spoken = [feat, title, note, own && !several && t("youSolved", { count: own.tally.answered })];

  useEffect(() => {
    if (happy) playSound(prize ? "feat" : "finished");
  }, [happy, prize]);

  return (
    <div className="m-auto flex w-full max-w-3xl flex-col items-center gap-3 rounded-3xl bg-white p-4 text-center shadow-card md:gap-4 md:p-6 sideways:gap-1.5 sideways:p-2">
      {next === "done" ? (
        <DayDone character={view.characters[view.seat]} prize={prize} />
      ) : (
        <div className="relative flex h-24 w-full items-center justify-center md:h-32 sideways:h-11">
          <Ending {...{ view, prize, happy }} />
          {/* Only a full sentence is shown here: a child would mistake a single number for the final score. */}
          {cheer?.sentence && cheer.sentence.terms.length > 1 && !view.board.walk && (
            <div className="absolute inset-x-0 -top-10 flex md:-top-16">
              <Cheer cheer={cheer} words={words} />
            </div>
          )}
          {view.board.feat && <Feat feat={view.board.feat} />}
        </div>
      )}
      {(prize || next === "done") && <Confetti />}
      <div className="flex items-center gap-3">
        <SpeakButton text={spoken.filter(Boolean).join(" ")} always={aloud} />
        <div>
          <h1 tabIndex={-1} className="text-2xl font-semibold outline-none md:text-4xl">
            {title}
          </h1>
          {note && <p className="text-muted md:text-xl">{note}</p>}
        </div>
      </div>
      {view.names.length > 1 && view.status !== "playing" && <FinalScores view={view} words={words} />}
      {tallies.map(({ seat, tally }) => (
        <div
          key={seat}
          className={clsx("flex w-full items-center gap-2", next === "done" && "sideways:hidden")}
        >
          {several && <SeatMark view={view} seat={seat} />}
          {several && <h2 className="sr-only">{words.nameOf(seat)}</h2>}
          <Arithmetic tally={tally} target={view.board.target ?? 0} small={several || next === "done"} />
        </div>
      ))}
      {calledTo && <Invitation tableId={calledTo} />}
      <Link
        href={exit}
        prefetch={false}
        data-action="exit"
        onClick={swallowSecondTap}
        className={clsx(keyClass("go"), "min-h-16 gap-3 px-10 text-2xl sideways:min-h-12")}
      >
        {present ? (
          <Art name="wrapped-gift" className="pop -m-2 w-12" />
        ) : (
          <Icon aria-hidden className="size-8" />
        )}
        {t(view.preview ? "back" : next === "game" ? "goOn" : "home")}
        {present && (
          <span data-present className="sr-only">
            {t("present")}
          </span>
        )}
      </Link>
      {onKeepPlaying && (
        <ActionButton action="keepPlaying" onPress={onKeepPlaying} className="gap-2 px-4 font-medium">
          <Dices aria-hidden className="size-5" />
          {t("keepPlaying")}
        </ActionButton>
      )}
    </div>
  );
}
