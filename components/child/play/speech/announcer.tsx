import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { playSound, wakeSound } from "@/lib/client/sounds";
import { useSpeech } from "@/lib/client/speech";
import { awaitedSeat } from "@/lib/client/table-state";
import type { Play } from "@/lib/client/use-play";
import { drawingOf } from "../prompts";
import type { Words } from "./use-words";

const joined = (parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

/** True when the child heard the question before this hint came. After a reload they did not, so the question is read first. */
function useHintFollowsQuestion({ view: { prompt, paused }, draft }: Play): boolean {
  const question = prompt && !draft.detour && !paused ? `${prompt.seat} ${prompt.number}` : null;
  const steps = prompt?.steps ?? 0;
  const [arrival, setArrival] = useState({ question, steps });
  if (arrival.question !== question) setArrival({ question, steps });
  return question !== null && Boolean(prompt?.hint) && steps > arrival.steps;
}

/** Makes the game audible: a live region for screen readers, soft sounds, and speech if the child has it always on. */
export function Announcer({ play, words, aloud }: { play: Play; words: Words; aloud: boolean }): ReactNode {
  const t = useTranslations("play");
  const { available, speak } = useSpeech();
  const { view, news, phase } = play;
  const { dice, lastTurn, feat } = view.board;
  const helping = useHintFollowsQuestion(play);
  const between = dice.length === 0 && !view.answering;

  const turnEnded =
    between &&
    lastTurn &&
    (words.whoseTurn
      ? t("scored", { name: words.nameOf(lastTurn.seat), score: lastTurn.score })
      : t("youScored", { score: lastTurn.score }));
  const task = (phase !== "watch" || awaitedSeat(view) !== null) && !helping && words.heading(play);
  const next = [
    play.calledTo && t("tableReady"),
    between && feat && words.say(feat),
    turnEnded,
    words.turnRules,
    between && words.whoseTurn,
    task,
    !play.draft.detour && !helping && words.detail,
    !play.draft.detour && words.hint,
  ];
  // A stone's question already names its dice.
  const faces = dice.length > 0 && !helping && !view.board.walk && t("diceAre", { faces: dice.join(", ") });

  const interruption = play.offline
    ? t(play.waiting.length > 0 ? "offlineSaved" : "offline")
    : news?.type === "nudge" && words.news(news);
  const spoken = view.paused
    ? words.say({ key: "child.paused" })
    : interruption || joined([words.news(news), ...next]);

  useEffect(() => {
    if (aloud && available && spoken) speak(spoken);
  }, [aloud, available, speak, spoken, news]);

  useEffect(() => {
    // Unlock sound on every tap, not just the first: an iPad blocks it again after sleeping.
    const listeners = new AbortController();
    for (const type of ["click", "keydown"]) window.addEventListener(type, wakeSound, listeners);
    return () => listeners.abort();
  }, []);

  useEffect(() => {
    if (!aloud || !available) return;
    // An iPad allows automatic speech only after the page has spoken during a tap. An empty string is enough for that.
    const wake = (): void => void (speechSynthesis.speaking || speak(""));
    window.addEventListener("click", wake, { once: true, capture: true });
    return () => window.removeEventListener("click", wake, { capture: true });
  }, [aloud, available, speak]);

  const sound = useEffectEvent(() => {
    if (news?.type === "rolled" || news?.type === "wrong") playSound(news.type);
    if (news?.type === "right" && news.own)
      playSound(drawingOf(news).input === "group" && news.sentence ? "found" : "right");
  });
  useEffect(() => sound(), [news]);

  return (
    <div role="status" data-announcer className="sr-only">
      {/* A new element is announced even when its words are the same as the last one's. */}
      <p key={`${view.version} ${view.ownSteps}`}>
        {interruption || joined([words.news(news), faces, ...next])}
      </p>
    </div>
  );
}
