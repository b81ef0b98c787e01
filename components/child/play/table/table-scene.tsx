import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useBotPace } from "@/lib/client/use-bot-pace";
import type { Play } from "@/lib/client/use-play";
import { usePlayKeys } from "@/lib/client/use-play-keys";
import type { GameFace } from "@/lib/games/game-face";
import { Announcer } from "../speech/announcer";
import { Coach } from "../coach/coach";
import { Controls } from "../answer/controls";
import { DiceTray } from "../dice/dice-tray";
import { Equation } from "../answer/equation";
import { Paused } from "./paused";
import { DiceLookContext, type Player } from "../player";
import { PromptBar } from "../answer/prompt-bar";
import { Scoreboard, type Sheet } from "./scoreboard";
import { useExtras } from "../use-extras";
import { useWords } from "../speech/use-words";
import "../play.css";

interface Props {
  play: Play;
  face: GameFace;
  player: Omit<Player, "id">;
  /** In a first game, examples show what to tap. */
  showHow: boolean;
  /** Where the end page leads. */
  exit: string;
}

export function TableScene({ play, face, player, showHow, exit }: Props): ReactNode {
  const t = useTranslations("end");

  const { view, phase } = play;
  const words = useWords(view);
  const extras = useExtras();
  const root = usePlayKeys(play);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const aloud = player.readAloud === "always";
  const [joining, setJoining] = useState<number | null>(null);
  useBotPace(play, (sheet !== null || joining !== null) && extras !== null);

  function content(): ReactNode {
    if (phase === "over") {
      if (extras) return <extras.EndPage play={play} words={words} aloud={aloud} exit={exit} />;
      return (
        <h1 tabIndex={-1} className="m-auto text-2xl font-semibold outline-none">
          {t("over")}
        </h1>
      );
    }
    if (view.paused) return <Paused />;
    // On a phone held sideways, scores and hints go on the left, and the question and keypad on the right.
    return (
      <div className="mx-auto flex w-full max-w-[84rem] flex-1 flex-col gap-1.5 md:gap-3 lg:my-auto lg:grid lg:max-h-[46rem] lg:grid-cols-[13rem_minmax(0,1fr)_14rem] lg:grid-rows-1 lg:gap-4 xl:grid-cols-[17rem_minmax(0,1fr)_17rem] xl:gap-6 sideways:grid sideways:grid-cols-[minmax(0,1fr)_minmax(19.75rem,1fr)] sideways:grid-rows-[auto_auto_auto_auto_1fr] sideways:gap-x-1.5 sideways:gap-y-1">
        {/* A small phone hides the scoreboard to fit a hint, except while dice are being tapped, since that would shift them. */}
        <div
          className={clsx(
            "relative *:inset-0 lg:*:absolute",
            view.prompt?.hint &&
              play.input !== "group" &&
              "max-md:[@media(max-height:43rem)]:hidden sideways:block!",
          )}
        >
          <Scoreboard face={face} view={view} words={words} onOpen={setSheet} />
        </div>
        <div className="flex flex-1 flex-col gap-1.5 md:gap-2 md:rounded-3xl md:bg-white md:p-3 md:shadow-card sideways:contents">
          <PromptBar play={play} words={words} />
          <DiceTray play={play} />
          {view.prompt && phase === "answer" && !play.draft.detour && (
            <Equation play={play} prompt={view.prompt} words={words} />
          )}
          <Coach play={play} words={words} extras={extras} showHow={showHow} countsAloud={aloud} />
        </div>
        <Controls play={play} words={words} showHow={showHow} onJoin={setJoining} />
        {joining !== null && extras && (
          <extras.JoinDialog
            tableId={view.id}
            seat={joining}
            name={words.nameOf(joining)}
            aloud={aloud}
            onClose={() => setJoining(null)}
          />
        )}
        {sheet && extras && (
          <extras.TableSheet sheet={sheet} view={view} words={words} onClose={() => setSheet(null)} />
        )}
      </div>
    );
  }

  return (
    <DiceLookContext value={{ diceStyle: player.diceStyle, highestFace: view.board.highestFace }}>
      <main
        ref={root}
        data-phase={phase}
        data-dice={view.dice}
        data-input={play.input ?? undefined}
        data-step={`${view.version}.${view.ownSteps}`}
        data-waiting={play.waiting.length}
        data-ready={extras !== null}
        className="flex flex-1 flex-col px-2 pb-2 md:px-4 md:pb-3 sideways:px-1 sideways:pb-1"
      >
        {content()}
        {phase !== "over" && <Announcer play={play} words={words} aloud={aloud} />}
      </main>
    </DiceLookContext>
  );
}
