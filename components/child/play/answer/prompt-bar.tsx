import clsx from "clsx";
import { Lightbulb, Pencil, Shuffle, SkipForward, Undo2, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { isBotsMove } from "@/lib/client/table-state";
import type { Play } from "@/lib/client/use-play";
import { ActionButton } from "../action-button";
import { SeatMark } from "../table/seat-mark";
import { SpeakButton } from "../speech/speak-button";
import type { Words } from "../speech/use-words";

const LAST_HINT_STEP = 3;

function Tool(props: { action: string; icon: LucideIcon; onPress: () => void; used?: boolean }): ReactNode {
  const t = useTranslations("play");
  const { action, icon: Icon, onPress, used } = props;
  return (
    <ActionButton
      action={action}
      aria-disabled={used}
      onPress={() => !used && onPress()}
      className="shrink-0 gap-1.5 md:px-3"
    >
      <Icon aria-hidden className={clsx("size-6", action === "hint" && "fill-sun text-sun-dark")} />
      <span className="max-md:sr-only">{t(action)}</span>
    </ActionButton>
  );
}

/** Whose turn it is and what to do, with the ways to get help. */
export function PromptBar({ play, words }: { play: Play; words: Words }): ReactNode {
  const { view, phase, draft, edit } = play;
  const { board, prompt } = view;
  const heading = words.heading(play);
  const asking = phase === "answer" && !draft.detour;

  return (
    <div className="flex min-h-13 shrink-0 items-center gap-1.5 md:min-h-14 md:gap-3 sideways:col-start-2 sideways:row-span-2 sideways:row-start-1">
      <SpeakButton
        text={[words.turnRules, words.whoseTurn, heading, ...(draft.detour ? [] : [words.detail, words.hint])]
          .filter(Boolean)
          .join(" ")}
      />
      <div className="min-w-0 flex-1">
        {words.whoseTurn && board.activeSeat !== null && (
          <p
            data-turn
            className="flex items-center gap-1.5 text-sm font-semibold text-brand md:text-lg md:leading-6"
          >
            <SeatMark view={view} seat={board.activeSeat} className="size-5 text-xs md:size-6 md:text-sm" />
            <span className="truncate">{words.whoseTurn}</span>
          </p>
        )}
        <h1
          id="question"
          tabIndex={-1}
          className="leading-tight font-semibold outline-none md:text-2xl md:leading-tight"
        >
          {heading}
        </h1>
      </div>
      {prompt && isBotsMove(view) && (
        <Tool action="goOn" icon={SkipForward} onPress={() => void play.moveBot()} />
      )}
      {asking && !prompt?.playAlong && board.choices.some((id) => id !== board.picked) && (
        <Tool action="switch" icon={Shuffle} onPress={() => edit({ detour: "switch" })} />
      )}
      {play.mayCorrect && !draft.detour && (
        <Tool action="correct" icon={Pencil} onPress={() => edit({ detour: "correct", faces: [] })} />
      )}
      {draft.detour && <Tool action="back" icon={Undo2} onPress={() => edit({ detour: null })} />}
      {/* It stays between stones, or it would blink every few seconds. */}
      {(asking || board.walk) && (
        <Tool
          action="hint"
          icon={Lightbulb}
          used={prompt?.hint?.step === LAST_HINT_STEP}
          onPress={play.askForHint}
        />
      )}
    </div>
  );
}
