import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useAutoRoll } from "@/lib/client/use-auto-roll";
import { useBotPace } from "@/lib/client/use-bot-pace";
import { Coach } from "../coach/coach";
import { useFirstDemo } from "../coach/use-first-demo";
import { Controls } from "../answer/controls";
import { DiceTray } from "../dice/dice-tray";
import { Equation } from "../answer/equation";
import { PromptBar } from "../answer/prompt-bar";
import { SceneFrame, type SceneProps } from "./scene-frame";
import { Scoreboard, type Sheet } from "./scoreboard";
import { useExtras } from "../use-extras";
import { useWords } from "../speech/use-words";

/** A game with turns and scores. */
export default function TableScene({ play, face, demo, player, showHow, exit }: SceneProps): ReactNode {
  const { view, phase } = play;
  const words = useWords(view);
  const extras = useExtras();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const aloud = player.readAloud === "always";
  const [joining, setJoining] = useState<number | null>(null);
  // A page that opens in the middle of a turn after the day is done belongs to a child who chose to play on.
  const [playsOn, setPlaysOn] = useState(
    view.path?.next === "done" && (view.answering || view.board.dice.length > 0),
  );
  // The day's minutes are used, though the game could go on.
  const dayIsDone =
    view.path?.next === "done" && phase !== "over" && !playsOn && !view.paused && extras !== null;
  const [demoing, endDemo] = useFirstDemo(play, showHow, extras !== null);
  const held = demoing || ((sheet !== null || joining !== null || dayIsDone) && extras !== null);
  useBotPace(play, held);
  useAutoRoll(play, held || (view.path?.next === "done" && !playsOn));
  // Pip talks to every child, unless the teacher wants quiet and this child does not need it.
  const showing = { scenes: demo, aloud: aloud || !view.silent };

  return (
    <SceneFrame
      {...{ player, exit, words, extras, demoing }}
      play={dayIsDone ? { ...play, phase: "over", input: null } : play}
      onKeepPlaying={dayIsDone ? () => setPlaysOn(true) : undefined}
    >
      {/* On a phone held sideways, scores and hints go on the left, and the question and keypad on the right. */}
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
          <DiceTray play={play} extras={extras} />
          {view.prompt && phase === "answer" && !play.draft.detour && (
            <Equation play={play} prompt={view.prompt} words={words} />
          )}
          <Coach
            {...{ play, words, extras, showHow }}
            countsAloud={aloud}
            demo={demoing && extras && <extras.Demo {...showing} onEnd={endDemo} />}
          />
        </div>
        <Controls play={play} words={words} showHow={showHow && !demoing} onJoin={setJoining} />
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
          <extras.TableSheet
            sheet={sheet}
            view={view}
            words={words}
            demo={showing}
            onClose={() => setSheet(null)}
          />
        )}
      </div>
    </SceneFrame>
  );
}
