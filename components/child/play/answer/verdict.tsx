import clsx from "clsx";
import { Check, Info, Star, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Confirmed, Nudge } from "@/lib/client/table-state";
import type { Draft } from "@/lib/client/use-draft";
import type { Play } from "@/lib/client/use-play";
import type { NumberSentence } from "@/lib/tutor/question";
import { readNumber } from "@/lib/tutor/read-number";
import { drawingOf } from "../prompts";
import type { Words } from "../speech/use-words";

const STRIP =
  "pop mx-auto flex max-w-full shrink-0 items-center justify-center gap-x-2 rounded-2xl px-3 py-1.5 font-semibold md:gap-x-3 md:px-6 md:py-2.5";

function sentenceText({ terms, sign, result }: NumberSentence): string {
  return terms.length > 1 ? `${terms.join(` ${sign ?? "+"} `)} = ${result}` : String(result);
}

export function Cheer({ cheer, words }: { cheer: Confirmed; words: Words }): ReactNode {
  const { own, sentence } = cheer;
  const { input } = drawingOf(cheer);
  const found = own && input === "group" && sentence !== null;
  const tint = found ? "bg-sun-soft text-sun-dark" : own ? "bg-good-soft text-good" : "bg-sky-soft text-sky";
  return (
    <p data-verdict={own ? "right" : "table"} className={clsx(STRIP, "flex-wrap text-lg md:text-2xl", tint)}>
      {found ? (
        <Star aria-hidden className="size-[1.5em] fill-sun" />
      ) : (
        <Check aria-hidden strokeWidth={3} className="size-[1.3em]" />
      )}
      <span>{words.praise(cheer)}</span>
      {sentence && <span className="text-[1.2em] text-ink">{sentenceText(sentence)}</span>}
    </p>
  );
}

function isFixed(nudge: Nudge, { typed, positions }: Draft): boolean {
  return nudge === "noDice" ? positions.length > 0 : nudge === "unreadable" && readNumber(typed) !== null;
}

/** One line about what has just happened: a lost connection, a nudge or a right answer. */
export function Verdict({ play, words }: { play: Play; words: Words }): ReactNode {
  const t = useTranslations("play");
  const { offline, waiting, news, cheer } = play;
  if (!offline && (news?.type !== "nudge" || isFixed(news.reason, play.draft))) {
    // The child has begun to enter the next throw of real dice, so praise for the last answer is out of date.
    if (play.draft.faces.length > 0) return null;
    if (cheer) return <Cheer key={JSON.stringify(cheer)} cheer={cheer} words={words} />;
    if (news?.type !== "late") return null;
  }
  const Icon = offline ? WifiOff : news?.type === "late" && news.right ? Check : Info;
  return (
    <p
      data-verdict={offline ? "offline" : news?.type}
      className={clsx(STRIP, "bg-sky-soft text-sm text-sky md:text-lg")}
    >
      <Icon aria-hidden className="shrink-0" />
      {offline ? t(waiting.length > 0 ? "offlineSaved" : "offline") : words.news(news)}
    </p>
  );
}
