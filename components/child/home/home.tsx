"use client";

import clsx from "clsx";
import {
  CircleCheck,
  Dices,
  ListTodo,
  PartyPopper,
  Sprout,
  StepForward,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { keyClass } from "@/components/child/play/action-button";
import { Paused } from "@/components/child/play/table/paused";
import type { Player } from "@/components/child/play/player";
import { SpeakButton } from "@/components/child/play/speech/speak-button";
import { ProblemNote } from "@/components/child/sign-in/problem-note";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/lib/client/use-live";
import { useReady } from "@/lib/client/use-ready";
import type { ChildSeating } from "@/lib/engine/wire";
import type { GameFace } from "@/lib/games/game-face";
import type { Classmate } from "@/lib/server/home/child-profile";
import type { HomeView } from "@/lib/server/home/view-home";
import { DaySteps } from "./day-steps";
import { GameChoice } from "./game-choice";
import { NextCard, OfferCard } from "./offer-cards";
import { Instruction, Partners } from "./partners";
import { choicesOf, freeOffer, otherSeatings, planOf, type Offer } from "./plan";
import { SeatingButtons } from "./seating-buttons";
import { useOfferWords } from "./use-offer-words";
import { useStart } from "./use-start";

interface Props {
  first: HomeView;
  name: string;
  player: Player;
  classmates: Classmate[];
  freePlay: GameFace[];
}

const TINTS = ["bg-sun-soft", "bg-sky-soft", "bg-plum-soft", "bg-brand-soft"];

export function Home({
  first,
  name,
  player: { diceStyle, readAloud },
  classmates,
  freePlay,
}: Props): ReactNode {
  const t = useTranslations("home");
  const [view, setView] = useState(first);
  const connection = useLive("/api/home", {}, setView);
  const { start, resume, failure, forget } = useStart();
  const wordsOf = useOfferWords(classmates);
  const [choosing, setChoosing] = useState<{ offer: Offer; partners: boolean } | null>(null);
  const { next, toDo, unfinished, done } = planOf(view);
  const aloud = readAloud === "always";
  const ready = useReady();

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

  function shelf(title: string, Icon: LucideIcon, offers: Offer[]): ReactNode {
    if (offers.length === 0) return null;
    return (
      <section aria-label={title}>
        <h2 className="mb-2 flex items-center gap-2 text-xl font-semibold">
          <Icon aria-hidden className="text-brand" />
          {title}
        </h2>
        <ul className="grid grid-cols-2 gap-3 md:grid-cols-4">
          {offers.map((offer, index) => (
            <li key={offer.key}>
              <OfferCard
                offer={offer}
                words={wordsOf(offer)}
                diceStyle={diceStyle}
                tint={
                  offer.assignment?.complete
                    ? "bg-good-soft"
                    : (TINTS[(index + Math.floor(index / 4)) % TINTS.length] ?? "")
                }
                onPress={() => open(offer)}
              />
            </li>
          ))}
        </ul>
      </section>
    );
  }

  if (view.paused) {
    return (
      <main className="flex flex-1">
        <Paused />
      </main>
    );
  }

  const allDone = view.assignments.some(({ complete }) => complete) && toDo.length === 0;
  const onPath = view.assignments.find(({ path, dayOff, done }) => path && (!dayOff || done > 0));
  // Until the day's work is done, nothing else asks to be tapped.
  const pathFirst = onPath && !onPath.complete && !onPath.dayOff;
  const choices = next ? choicesOf(next) : [];
  const restingAdvice = allDone ? (onPath ? "path.allDone" : "allDone") : "pickAGame";
  const nextAdvice = next?.table?.awaited ? "sayTableReady" : choices.length > 0 ? "path.sayPick" : "sayNext";
  const advice = next ? t(nextAdvice, { title: wordsOf(next).title }) : t(restingAdvice);
  const trouble = failure && (
    <ProblemNote
      code={failure.code}
      aloud={aloud}
      text={t(t.has(`trouble.${failure.code}`) ? `trouble.${failure.code}` : "trouble.other")}
    />
  );

  return (
    <main data-ready={ready} className="mx-auto flex w-full max-w-5xl flex-col gap-5 px-3 pt-2 pb-10 md:px-6">
      <div className="flex items-center gap-3">
        <SpeakButton text={`${t("hello", { name })} ${advice}`} always={aloud && !choosing} />
        <h1 className="min-w-0 flex-1 text-2xl font-semibold wrap-break-word md:text-4xl">
          {t("hello", { name })}
        </h1>
        <Link
          href="/progress"
          prefetch={false}
          className={clsx(keyClass("plain"), "shrink-0 gap-2 px-3 md:px-4 md:text-lg")}
        >
          <Sprout aria-hidden className="size-7 text-good" />
          <span className="max-sm:sr-only">{t("progress")}</span>
        </Link>
      </div>
      <Notice className="text-lg">{connection === "offline" && t("trouble.unreached")}</Notice>
      {!choosing && connection !== "offline" && trouble}
      {onPath?.path && <DaySteps next={onPath.path.next} />}
      <div aria-live="polite" className="space-y-3">
        {choices.length > 0 ? (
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
        ) : (
          <p className="flex items-center gap-4 rounded-4xl bg-sun-soft p-5 text-xl font-semibold md:p-8 md:text-3xl">
            {allDone ? (
              <PartyPopper aria-hidden className="size-14 shrink-0 text-sun-dark" />
            ) : (
              <Dices aria-hidden className="size-14 shrink-0 text-sun-dark" />
            )}
            {advice}
          </p>
        )}
        {next && otherSeatings(next).length > 0 && (
          <SeatingButtons seatings={otherSeatings(next)} onChoose={(seating) => choose(next, seating)} />
        )}
      </div>
      {shelf(t("toDo"), ListTodo, toDo)}
      {!pathFirst && shelf(t("keepGoing"), StepForward, unfinished)}
      {shelf(t("done"), CircleCheck, done)}
      {!pathFirst && shelf(t("freePlay"), Dices, freePlay.map(freeOffer))}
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
              classmates={classmates}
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
