"use client";

import clsx from "clsx";
import { CircleCheck, Dices, ListTodo, PartyPopper, Sprout, StepForward } from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { CheckupCard } from "@/components/child/checkup/checkup-card";
import { OpenPresent, TriesOwed } from "@/components/child/garden/present-cards";
import { useGarden } from "@/components/child/garden/use-garden";
import { useGardenWords } from "@/components/child/garden/use-garden-words";
import { keyClass } from "@/components/child/play/action-button";
import { Paused } from "@/components/child/play/table/paused";
import type { Player } from "@/components/child/play/player";
import { Instruction } from "@/components/child/play/speech/instruction";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { ProblemNote } from "@/components/child/sign-in/problem-note";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useSilence } from "@/lib/client/sounds";
import { useLive } from "@/lib/client/use-live";
import { useReady } from "@/lib/client/use-ready";
import type { ChildSeating } from "@/lib/engine/wire";
import type { GameFace } from "@/lib/games/game-face";
import type { Classmate } from "@/lib/server/home/child-profile";
import type { HomeView } from "@/lib/server/home/view-home";
import { DaySteps } from "./day-steps";
import { GameChoice } from "./game-choice";
import { NextCard } from "./offer-cards";
import { Partners } from "./partners";
import { choicesOf, freeOffer, otherSeatings, planOf, type Offer } from "./plan";
import { SeatingButtons } from "./seating-buttons";
import { Shelf } from "./shelf";
import { useOfferWords } from "./use-offer-words";
import { useStart } from "./use-start";

interface Props {
  first: HomeView;
  /** The assignment whose link the child followed. */
  linkedId?: string;
  name: string;
  player: Player;
  classmates: Classmate[];
  freePlay: GameFace[];
}

export function Home({
  first,
  linkedId,
  name,
  player: { diceStyle, readAloud },
  classmates,
  freePlay,
}: Props): ReactNode {
  const t = useTranslations("home");
  const any = useTranslations();
  const [view, setView] = useState(first);
  const connection = useLive("/api/home", {}, setView);
  const { start, startCheckup, resume, failure, forget } = useStart();
  const wordsOf = useOfferWords(classmates);
  const [choosing, setChoosing] = useState<{ offer: Offer; partners: boolean } | null>(null);
  const { next, toDo, unfinished, done } = planOf(view, linkedId);
  const aloud = readAloud === "always";
  const ready = useReady();
  const { garden, busy, openPresent } = useGarden(view, aloud, (own) =>
    setView((now) => ({ ...now, ...own })),
  );
  const gardenWords = useGardenWords(view.garden);
  useSilence(view.silent);

  useEffect(() => {
    if (connection === "gone") location.replace("/");
  }, [connection]);

  function choose(offer: Offer, seating: ChildSeating | undefined): void {
    forget();
    if (seating && seating !== "sharedDevice") void start(offer, seating);
    else setChoosing({ offer, partners: seating !== undefined });
  }

  function open(offer: Offer): void {
    // Offline, opening a game would land on the browser's error page.
    if (connection === "offline") return;
    if (offer.table) resume(offer.table.id);
    else choose(offer, offer === next || offer.seatings.length === 1 ? offer.seatings[0] : undefined);
  }

  if (view.paused) {
    return (
      <main className="flex flex-1">
        <Paused />
      </main>
    );
  }

  // Only classmates who wait at a table come before a checkup.
  const checkup = next?.table?.awaited ? null : view.checkup;
  const allDone = view.assignments.some(({ complete }) => complete) && toDo.length === 0;
  const onPath = view.assignments.find(({ path, dayOff, done }) => path && (!dayOff || done > 0));
  // Until the day's work is done, nothing else asks to be tapped.
  const pathFirst = onPath && !onPath.complete && !onPath.dayOff;
  const choices = next ? choicesOf(next) : [];
  const restingAdvice = allDone ? (onPath ? "path.allDone" : "allDone") : "pickAGame";
  const nextAdvice = next?.table?.awaited ? "sayTableReady" : choices.length > 0 ? "path.sayPick" : "sayNext";
  const playAdvice = next ? t(nextAdvice, { title: wordsOf(next).title }) : t(restingAdvice);
  const advice = checkup ? any("checkup.sayFirst") : playAdvice;
  const { waiting, earnedToday } = view.garden;
  const triesOwed = checkup ? 0 : view.garden.triesOwed;
  // A present waits for the day's work, and for classmates who wait at a table.
  const offersPresent =
    waiting > 0 && !checkup && (!next || (earnedToday && !pathFirst && !next.table?.awaited));
  const spoken = offersPresent
    ? [any("garden.sayOpen")]
    : [
        view.character === null && any("garden.sayPick"),
        triesOwed > 0 ? any("garden.triesOwed", { count: triesOwed }) : advice,
        !next && !checkup && triesOwed === 0 && gardenWords.news,
      ];
  const shelves = { wordsOf, diceStyle, onOpen: open };
  const trouble = failure && (
    <ProblemNote
      code={failure.code}
      aloud={aloud}
      text={t(t.has(`trouble.${failure.code}`) ? `trouble.${failure.code}` : "trouble.other")}
    />
  );

  return (
    <main
      data-ready={ready}
      className="mx-auto grid w-full max-w-[87rem] grid-cols-1 gap-3 px-3 pt-1 pb-6 md:gap-4 md:px-6 lg:grid-cols-[minmax(25rem,35%)_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:gap-x-6"
    >
      <div className="flex flex-col gap-3 md:gap-4">
        <div className="flex items-center gap-3">
          <SpeakButton
            text={[t("hello", { name }), ...spoken].filter(Boolean).join(" ")}
            always={aloud && !choosing && !busy}
          />
          <h1 className="min-w-0 flex-1 text-2xl font-semibold wrap-break-word md:text-3xl">
            {t("hello", { name })}
          </h1>
          <Link
            href="/progress"
            prefetch={false}
            className={clsx(keyClass("plain"), "shrink-0 gap-2 px-3 md:px-4 md:text-lg")}
          >
            <Sprout aria-hidden className="size-7 text-good" />
            <span className="max-sm:sr-only lg:sr-only">{t("progress")}</span>
          </Link>
        </div>
        <Notice className="text-lg">{connection === "offline" && t("trouble.unreached")}</Notice>
        {!choosing && connection !== "offline" && trouble}
        {onPath?.path && !checkup && <DaySteps next={onPath.path.next} />}
        <div aria-live="polite" className="space-y-3">
          {offersPresent && <OpenPresent waiting={waiting} onOpen={openPresent} />}
          {triesOwed > 0 && <TriesOwed owed={triesOwed} />}
          {checkup ? (
            <CheckupCard begun={checkup.begun} onPress={() => void startCheckup()} />
          ) : choices.length > 0 ? (
            <>
              <h2 className="text-center text-2xl font-semibold">{t("path.pick")}</h2>
              <GameChoice
                offers={choices}
                titleOf={(offer) => wordsOf(offer).title}
                diceStyle={diceStyle}
                onChoose={choose}
              />
            </>
          ) : next ? (
            <NextCard offer={next} words={wordsOf(next)} diceStyle={diceStyle} onPress={() => open(next)} />
          ) : triesOwed > 0 || (offersPresent && !allDone) ? null : (
            <p className="flex items-center gap-4 rounded-4xl bg-sun-soft p-4 text-lg font-semibold md:text-xl">
              {allDone ? (
                <PartyPopper aria-hidden className="size-11 shrink-0 text-sun-dark" />
              ) : (
                <Dices aria-hidden className="size-11 shrink-0 text-sun-dark" />
              )}
              {advice}
            </p>
          )}
          {next && !checkup && otherSeatings(next).length > 0 && (
            <SeatingButtons seatings={otherSeatings(next)} onChoose={(seating) => choose(next, seating)} />
          )}
        </div>
      </div>
      <div className="lg:col-start-2 lg:row-span-2 lg:row-start-1">
        <div className="lg:sticky lg:top-16">{garden}</div>
      </div>
      <div hidden={checkup !== null} className="space-y-5">
        <Shelf title={t("toDo")} icon={ListTodo} offers={toDo} {...shelves} />
        {!pathFirst && <Shelf title={t("keepGoing")} icon={StepForward} offers={unfinished} {...shelves} />}
        <Shelf title={t("done")} icon={CircleCheck} offers={done} {...shelves} />
        {!pathFirst && (
          <Shelf title={t("freePlay")} icon={Dices} offers={freePlay.map(freeOffer)} {...shelves} />
        )}
      </div>
      {choosing && (
        <Dialog
          title={wordsOf(choosing.offer).title}
          closeLabel={t("close")}
          roomy={choosing.partners}
          onClose={() => {
            forget();
            setChoosing(null);
          }}
        >
          {choosing.partners ? (
            <Partners
              classmates={classmates.filter(({ classIds }) =>
                classIds.includes(choosing.offer.assignment?.classId ?? classIds[0]!),
              )}
              aloud={aloud}
              problem={trouble}
              onReady={(partners) => start(choosing.offer, "sharedDevice", partners)}
            />
          ) : (
            <>
              <Instruction text={t("howToSit")} aloud={aloud} />
              <SeatingButtons
                large
                seatings={choosing.offer.seatings}
                onChoose={(seating) => choose(choosing.offer, seating)}
              />
              {trouble && <div className="mt-3">{trouble}</div>}
            </>
          )}
        </Dialog>
      )}
    </main>
  );
}
